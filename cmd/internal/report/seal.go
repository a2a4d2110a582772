package report

import (
	"bytes"
	"crypto/sha256"
	"fmt"
)

const sealStart = "<!-- sha256 "

// Seal ends a page in a comment whose checksum tells a later command that no one has edited it.
func Seal(html []byte) []byte {
	return fmt.Appendf(bytes.Clone(html), "%s%x -->\n", sealStart, sha256.Sum256(html))
}

// CheckSeal reports whether a page has a seal, and whether it is still as Seal left it.
func CheckSeal(page []byte) (sealed, intact bool) {
	html, _, sealed := bytes.Cut(page, []byte(sealStart))
	return sealed, bytes.Equal(Seal(html), page)
}
