// Package compat holds the tests that keep each release's promises, which docs/compatibility.md states.
// They use only what a user can: the exported Go API, the command and stored files.
package compat
