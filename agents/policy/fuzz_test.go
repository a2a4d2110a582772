package policy

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/halfcourt-rl/halfcourt/env/game"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

var checksumField = regexp.MustCompile(`"sha256":"[0-9a-f]{64}"`)

// resealed builds a file whose length and checksum hold, as a forger's would, so that mutations reach the parsers.
func resealed(header, tensors []byte) []byte {
	blank := fmt.Appendf(nil, `"sha256":"%064d"`, 0)
	data := binary.LittleEndian.AppendUint64(nil, uint64(len(header)))
	data = append(append(data, checksumField.ReplaceAllLiteral(header, blank)...), tensors...)
	return bytes.Replace(data, blank, fmt.Appendf(nil, `"sha256":"%x"`, sha256.Sum256(data)), 1)
}

func parts(file []byte) (header, tensors []byte) {
	headerEnd := 8 + binary.LittleEndian.Uint64(file)
	return file[8:headerEnd], file[headerEnd:]
}

// A checkpoint is either refused as bad input, or runs and can be saved again.
func FuzzDecode(f *testing.F) {
	stored := must(os.ReadFile("testdata/checkpoint0.safetensors"))
	header, tensors := parts(stored)
	if !bytes.Equal(resealed(header, tensors), stored) {
		f.Fatal("resealed does not rebuild the file")
	}
	f.Add(header, tensors)
	f.Add(header, tensors[:100])
	f.Add(fmt.Appendf(nil, `{"__metadata__":{"format":"halfcourt checkpoint","version":"0","encoder":"0","ruleset":"extends: mini","shape":"{}","origin":"{}",`+
		`"sha256":"%064d"},"a":{"dtype":"F32","shape":[1],"data_offsets":[0,4]}}`, 0), []byte("1234"))
	for _, file := range append(misshapenCheckpoints(), misshapen{data: must(lookaheadCheckpoint().Encode())}) {
		header, tensors := parts(file.data)
		f.Add(header, tensors)
	}
	f.Fuzz(func(t *testing.T, header, tensors []byte) {
		for _, data := range [][]byte{header, resealed(header, tensors)} {
			c, err := Decode(data)
			if err != nil {
				if !badinput.Is(err) {
					t.Fatalf("not marked as bad input: %v", err)
				}
				continue
			}
			g := game.New(c.Rules, 0)
			must(NewModel(c.Network, c.Rules)).Evaluate(new(g.View(int(g.Mover))))
			if _, err := Decode(must(c.Encode())); err != nil {
				t.Fatalf("it does not open once saved: %v", err)
			}
		}
	})
}
