package parallel

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestAwaitGivesWorkUpOnlyAfterItsPatience(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if got, err := Await(ctx, time.Hour, func() (int, error) { return 7, nil }); got != 7 || err != nil {
		t.Errorf("quick work gives %d, %v", got, err)
	}
	if got, err := Await(ctx, 0, func() (int, error) { <-t.Context().Done(); return 7, nil }); got != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("stalled work gives %d, %v", got, err)
	}
}

func TestAwaitHandsOnAPanic(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.HasPrefix(cause, "broken") {
			t.Errorf("recovered %s", cause)
		}
	}()
	_, _ = Await(t.Context(), 0, func() (int, error) { panic("broken") })
}
