// Package badinput marks errors that the user can mend by changing a file, a flag or an argument.
// The command exits with status 2 on these and with status 1 on all others.
package badinput

import (
	"errors"
	"fmt"
)

type marked struct{ error }

func (m marked) Unwrap() error { return m.error }

// Errorf is fmt.Errorf for a mistake in the user's input.
func Errorf(format string, args ...any) error {
	return marked{fmt.Errorf(format, args...)}
}

// Is reports whether err, or an error that it wraps, came from Errorf.
func Is(err error) bool {
	var m marked
	return errors.As(err, &m)
}
