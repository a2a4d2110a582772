package wasmbuild

import "testing"

func TestPackJoinsTheDataAndKeepsTheRest(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	module := before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x02cd" + "\x00\x41\x01\x0b\x01a" + after
	want := before + "\x0b\x0d\x01" + "\x00\x41\x00\x0b\x07\x00a\x00\x00\x00cd" + after
	if got, err := Pack([]byte(module)); err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	for _, broken := range []string{"", module[:len(module)-6], before + "\x0b\x03\x01\x01\x00"} {
		if _, err := Pack([]byte(broken)); err == nil {
			t.Errorf("%q was packed", broken)
		}
	}
}
