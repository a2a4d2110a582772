package spec

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
	"github.com/halfcourt-rl/halfcourt/internal/safefile"
	"github.com/halfcourt-rl/halfcourt/internal/textfile"
)

const (
	manifestName    = "manifest.json"
	bundleFormat    = "halfcourt bundle"
	bundleVersion   = 1
	maxManifestSize = 8 << 20
	maxBundledSize  = 1 << 30
)

// checkBundle holds a folder's files to the hashes in its manifest, if it is a bundle. A file may be left out, but not changed.
func checkBundle(dir string) error {
	data, err := safefile.Read(filepath.Join(dir, manifestName), maxManifestSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var manifest struct {
		Format  string
		Version int
		SHA256  map[string]string
	}
	data = textfile.UTF8(data)
	if json.Unmarshal(data, &manifest) != nil && bytes.Contains(data, []byte(bundleFormat)) {
		return badinput.Errorf("bundle %s has a damaged %s; export the bot to a new folder", dir, manifestName)
	}
	if manifest.Format != bundleFormat {
		return nil
	}
	if manifest.Version > bundleVersion {
		return badinput.Errorf("bundle %s has format version %d; upgrade Halfcourt to open it", dir, manifest.Version)
	}
	for _, name := range slices.Sorted(maps.Keys(manifest.SHA256)) {
		data, err := safefile.Read(filepath.Join(dir, filepath.Base(name)), maxBundledSize)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case !hasHash(name, data, manifest.SHA256[name]):
			return badinput.Errorf("bundle %s is damaged or mixed from two exports: %s does not have the hash in %s; export the bot again", dir, name, manifestName)
		}
	}
	return nil
}

// hasHash forgives a text the line ends and the byte order mark that git or an editor gave it.
func hasHash(name string, data []byte, want string) bool {
	matches := func(data []byte) bool { return fmt.Sprintf("%x", sha256.Sum256(data)) == want }
	return matches(data) || filepath.Ext(name) == ".json" && matches(bytes.ReplaceAll(textfile.UTF8(data), []byte("\r\n"), []byte("\n")))
}
