package parallel

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"
)

// Await runs work that heeds no context. Once the context has ended it waits a little longer, and then returns the
// context's error and leaves the work to run on. A panic goes on to the caller, who may be ready for it.
func Await[T any](ctx context.Context, patience time.Duration, work func() (T, error)) (none T, _ error) {
	var result T
	var err error
	done := make(chan any, 1)
	go func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil {
				done <- fmt.Sprintf("%v\n%s", cause, debug.Stack())
			}
		}()
		result, err = work()
	}()
	late, release := WithGrace(ctx, patience)
	defer release()
	select {
	case panicked := <-done:
		if panicked != nil {
			panic(panicked)
		}
		return result, err
	case <-late.Done():
		return none, ctx.Err()
	}
}

// WithGrace returns a context that ends a while after another.
func WithGrace(ctx context.Context, grace time.Duration) (late context.Context, release func()) {
	late, end := context.WithCancel(context.WithoutCancel(ctx))
	unhook := context.AfterFunc(ctx, func() { time.AfterFunc(grace, end) })
	return late, func() { unhook(); end() }
}
