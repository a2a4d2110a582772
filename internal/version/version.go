// Package version names this build of Halfcourt.
package version

// Number is the version that checkpoints and reports record.
const Number = "0.2.0"
