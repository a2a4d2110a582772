package server

import (
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

const maxRequestsAtOnce = 2048

var (
	goodToken = regexp.MustCompile(`^[!-~]{16,512}$`)
	goodHost  = regexp.MustCompile(`^[a-z0-9_.-]+$`)
)

// guard decides who may call. Without it, any web page that the user opens could call a server on loopback.
type guard struct {
	token          string
	origins, hosts []string
	running        chan struct{}
}

func newGuard(options Options) (*guard, error) {
	g := &guard{token: options.Token, running: make(chan struct{}, maxRequestsAtOnce)}
	if g.token != "" && !goodToken.MatchString(g.token) {
		return nil, badinput.Errorf("a token has 16 to 512 ASCII characters and no space; make one with: openssl rand -hex 16")
	}
	for _, written := range options.Origins {
		origin, err := parseOrigin(written)
		if err != nil {
			return nil, err
		}
		g.origins = append(g.origins, origin)
	}
	for _, written := range options.Hosts {
		host := hostName(strings.TrimSpace(written))
		if _, err := netip.ParseAddr(host); err != nil && !goodHost.MatchString(host) {
			return nil, badinput.Errorf("%.100q is not a host's name; write one such as games.example.com", written)
		}
		g.hosts = append(g.hosts, host)
	}
	return g, nil
}

// parseOrigin returns an origin as browsers write it.
func parseOrigin(written string) (string, error) {
	origin := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(written)), "/")
	if origin == "*" {
		return origin, nil
	}
	parsed, err := url.Parse(origin)
	if err != nil || parsed.Host == "" || origin != parsed.Scheme+"://"+parsed.Host || strings.Contains(origin, "*") {
		return "", badinput.Errorf("%.100q is not an origin; write one such as http://localhost:5173, or * for any", written)
	}
	return strings.TrimSuffix(origin, map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme]), nil
}

func hostName(hostAndPort string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostAndPort}).Hostname()), ".")
}

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && ip.IsLoopback()
}

// knowsHost refuses the names that DNS rebinding would point at this server. An IP address cannot be rebound.
func (g *guard) knowsHost(host string) bool {
	_, err := netip.ParseAddr(host)
	return isLoopback(host) || slices.Contains(g.hosts, host) || err == nil && g.token != ""
}

// screened checks Host and Origin, answers CORS preflights, and bounds the requests in progress.
func (g *guard) screened(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		allowWriting(w)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if err := g.screen(w.Header(), r); err != nil {
			writeError(w, err)
			return
		}
		if r.Method == http.MethodOptions && r.Header.Get("Access-Control-Request-Method") != "" {
			w.Header().Set("Access-Control-Allow-Methods", "GET, POST, DELETE")
			w.Header().Set("Access-Control-Allow-Headers", "Authorization, Content-Type, "+seatHeader)
			w.Header().Set("Access-Control-Max-Age", "600")
			w.WriteHeader(http.StatusNoContent)
			return
		}
		select {
		case g.running <- struct{}{}:
			defer func() { <-g.running }()
			next.ServeHTTP(w, r)
		default:
			writeError(w, busy.errorf("%d requests are in progress; try again shortly", maxRequestsAtOnce))
		}
	})
}

func (g *guard) screen(header http.Header, r *http.Request) error {
	if host := hostName(r.Host); !g.knowsHost(host) {
		return forbiddenHost.errorf("this server does not answer to the Host %.100q; call it as localhost, or start it with --allow-host", host)
	}
	header.Set("Vary", "Origin")
	origin, host := strings.ToLower(r.Header.Get("Origin")), strings.ToLower(r.Host)
	switch {
	case origin == "" || origin == "http://"+host || origin == "https://"+host:
	case slices.Contains(g.origins, origin) || slices.Contains(g.origins, "*"):
		header.Set("Access-Control-Allow-Origin", r.Header.Get("Origin"))
		header.Set("Access-Control-Expose-Headers", warningHeader)
	default:
		return forbiddenOrigin.errorf("pages from the Origin %.100q may not call this server; start it with --cors", origin)
	}
	if headerSize(r) > maxHeaderSize {
		return headersTooLarge.errorf("a request's address and headers have at most %d KiB", maxHeaderSize>>10)
	}
	return nil
}

// headerSize counts all that comes before the body. net/http's own limit lets up to 8 KiB more through.
func headerSize(r *http.Request) int {
	size := len(r.Method) + len(r.RequestURI) + len(r.Proto) + len(r.Host) + len("  \r\nHost: \r\n\r\n")
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(value) + len(": \r\n")
		}
	}
	return size
}

func (g *guard) authorized(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if g.token != "" && (!strings.EqualFold(scheme, "Bearer") || !sameSecret(strings.TrimSpace(token), g.token)) {
			w.Header().Set("WWW-Authenticate", "Bearer")
			writeError(w, unauthorized.errorf("the server's token is missing or wrong; send the header Authorization: Bearer TOKEN"))
			return
		}
		next.ServeHTTP(w, r)
	})
}

func sameSecret(given, secret string) bool {
	return secret != "" && subtle.ConstantTimeCompare([]byte(given), []byte(secret)) == 1
}
