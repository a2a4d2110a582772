package explain

import "strings"

// Nobody is the Viewer of a Voice that names the teams.
const Nobody = -1

// Voice speaks of the two seats: as "you" and "they" to a Viewer, and else by their Sides.
type Voice struct {
	Viewer int
	Sides  [2]string
}

// Pick returns one of three words for a seat: the viewer's, the rival's, or the one for a named team.
func (v Voice) Pick(seat int, own, rival, named string) string {
	switch v.Viewer {
	case Nobody:
		return named
	case seat:
		return own
	}
	return rival
}

// Who returns "you", "they" or the team's name.
func (v Voice) Who(seat int) string { return v.Pick(seat, "you", "they", v.Sides[seat]) }

// Whose returns "your", "their" or "Home's".
func (v Voice) Whose(seat int) string {
	if strings.HasSuffix(v.Sides[seat], "s") {
		return v.Pick(seat, "your", "their", v.Sides[seat]+"'")
	}
	return v.Pick(seat, "your", "their", v.Sides[seat]+"'s")
}

// Own names something of a seat's: "your Center". A nickname loses its article: "their Closer".
func (v Voice) Own(seat int, name string) string {
	return v.Whose(seat) + " " + strings.TrimPrefix(name, "The ")
}
