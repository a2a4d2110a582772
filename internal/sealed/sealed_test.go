package sealed

import (
	"bytes"
	"strings"
	"testing"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

type record struct {
	Seed  uint64
	Score [2]int16
}

var (
	format = Format{Kind: "sample", Version: 1}
	sample = record{1<<64 - 1, [2]int16{-3, 7}}
)

func TestARecordAndItsTailComeBack(t *testing.T) {
	for _, writer := range []Format{format, {Kind: format.Kind, Version: 0}} {
		for _, want := range []string{"", "tail"} {
			var got record
			tail, err := format.Open(writer.Seal(&sample, []byte(want)), &got)
			if err != nil || got != sample || string(tail) != want {
				t.Errorf("version %d: got %v, %q, %v", writer.Version, got, tail, err)
			}
		}
	}
}

func TestEveryCutAndEveryFlippedBitIsRefused(t *testing.T) {
	data := format.Seal(&sample, []byte("tail"))
	for i := range data {
		if _, err := format.Open(data[:i], new(record)); !badinput.Is(err) {
			t.Errorf("cut at %d: %v", i, err)
		}
		for bit := range 8 {
			altered := bytes.Clone(data)
			altered[i] ^= 1 << bit
			if _, err := format.Open(altered, new(record)); !badinput.Is(err) {
				t.Errorf("byte %d, bit %d: %v", i, bit, err)
			}
		}
	}
}

func TestOtherKindsAndNewerVersionsAreNamed(t *testing.T) {
	for want, writer := range map[string]Format{"not a saved Halfcourt sample": {"game", 1}, "version 2; upgrade": {"sample", 2}} {
		if _, err := format.Open(writer.Seal(&sample, nil), new(record)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnOlderVersionOpensWithTheFieldsThatItHad(t *testing.T) {
	score, added := uint16(300), uint8(7)
	fields := Fields(func(version byte) []any { return []any{&score, &added}[:1+version] })
	old := Format{Kind: "game", Version: 0}.Seal(fields, []byte("tail"))
	score = 0
	tail, err := Format{Kind: "game", Version: 1}.Open(old, fields)
	if err != nil || score != 300 || added != 7 || string(tail) != "tail" {
		t.Errorf("got %d, %d and %q: %v", score, added, tail, err)
	}
}
