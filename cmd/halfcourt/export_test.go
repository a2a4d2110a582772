package main

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestAnExportedBundlePlaysAsItsBotDoes(t *testing.T) {
	var written exported
	dir := filepath.Join(t.TempDir(), "my bundle")
	succeed(t, &written, "export", "easy", "--out", dir)
	if written.Dir != dir || !slices.Equal(written.Files, []string{"manifest.json", "model.safetensors", "model.onnx", "golden.json", "README.md"}) {
		t.Errorf("got %+v", written)
	}
	wantInText(t, succeed(t, nil, "export", dir, "--out", dir, "--cases", "5"), "wrote "+dir, "model.onnx")

	var original, bundled struct {
		Box []struct {
			PointsPerPossession float64 `json:"points_per_possession"`
		}
	}
	succeed(t, &original, "eval", "easy,temperature=0.5", "scripted", "--games", "4")
	succeed(t, &bundled, "eval", dir+",temperature=0.5", "scripted", "--games", "4")
	if len(bundled.Box) != 2 || !slices.Equal(original.Box, bundled.Box) {
		t.Errorf("the bot played %v and its bundle %v", original, bundled)
	}
	succeed(t, nil, "export", "easy,temperature=0.5", "--out", dir, "--cases", "5")
	if succeed(t, &bundled, "eval", dir, "scripted", "--games", "4"); !slices.Equal(original.Box, bundled.Box) {
		t.Errorf("the bot played %v and the bundle that keeps its temperature %v", original, bundled)
	}
	wantRefusal(t, []string{"eval", dir}, "only one bot")
}

func TestExportNamesWhatItCannotDo(t *testing.T) {
	out := t.TempDir()
	wantRefusal(t, []string{"export", "easy"}, "halfcourt export easy --out")
	wantRefusal(t, []string{"export", "scripted", "--out", out}, "no network")
	wantRefusal(t, []string{"export", "easy,level=11", "--out", out}, "level 11 is out of range")
	wantRefusal(t, []string{"export", "easy", "--out", out, "--cases", "4"}, "5 to 10000")
	wantRefusal(t, []string{"export", "easy", "--out", out, "--site", "--cases", "9"}, "no golden cases")
	wantRefusal(t, []string{"export", "easy,search=lots", "--out", out, "--site"}, "not a whole number")
	wantRefusal(t, []string{"export", "easy", "--out", "."}, "is not a Halfcourt bundle")
}
