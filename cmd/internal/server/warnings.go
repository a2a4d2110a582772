package server

import (
	"fmt"
	"maps"
	"net/url"
	"slices"

	"github.com/halfcourt-rl/halfcourt/internal/ignored"
)

// warningHeader names a part of a request that played no part in the answer.
const warningHeader = "Halfcourt-Warning"

// inputs is what a route reads besides its path.
type inputs struct {
	query []string
	body  bool
}

func (q *request) warn(warning string) {
	if warning != "" {
		q.warnings = append(q.warnings, warning)
	}
}

func (q *request) warnOfUnread(read inputs) {
	if len(q.body) > 0 && !read.body {
		q.warn("the body is ignored; this call takes none")
	}
	q.warn(unreadQuery(q.URL.RawQuery, read.query))
}

func unreadQuery(written string, known []string) string {
	query, err := url.ParseQuery(written)
	if err != nil {
		return "a malformed part of the query is ignored; write ?NAME=VALUE&NAME=VALUE"
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		switch {
		case !slices.Contains(known, name):
			return ignored.Name("query parameter", name, known)
		case len(query[name]) > 1:
			return fmt.Sprintf("query parameter %q is given %d times, and all but the first are ignored", name, len(query[name]))
		}
	}
	return ""
}
