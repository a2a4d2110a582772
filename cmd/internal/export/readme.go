package export

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"text/template"

	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

// ReadmeName is the file of a bundle that an export leaves alone once its user has written in it.
const ReadmeName = "README.md"

const readmeSeal = "\n<!-- halfcourt export replaces this file unless you edit it: "

//go:embed readme.md.tmpl
var readmeTemplate string

func encodeReadme(m manifest) ([]byte, error) {
	var text bytes.Buffer
	err := template.Must(template.New(ReadmeName).Parse(readmeTemplate)).Execute(&text, m)
	return sealReadme(text.Bytes()), err
}

func sealReadme(text []byte) []byte {
	return fmt.Appendf(nil, "%s%s%.8x -->\n", text, readmeSeal, sha256.Sum256(text))
}

// hasOwnReadme reports whether a folder has a README that is not as an export wrote it, line ends apart.
func hasOwnReadme(dir string) bool {
	path := filepath.Join(dir, ReadmeName)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return false
	}
	data, err := safefile.Read(path, maxMarkerSize)
	data = bytes.ReplaceAll(textfile.UTF8(data), []byte("\r\n"), []byte("\n"))
	text, _, _ := bytes.Cut(data, []byte(readmeSeal))
	return err != nil || !bytes.Equal(data, sealReadme(text))
}
