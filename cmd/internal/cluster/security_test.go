package cluster

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nkeys"

	"github.com/halfcourt-rl/halfcourt/cmd/internal/cluster/natstest"
	"github.com/halfcourt-rl/halfcourt/internal/badinput"
)

func tempFile(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return filepath.ToSlash(path)
}

func wantService(t *testing.T, options Options) {
	t.Helper()
	r := &rig{Submitter: must(NewSubmitter(t.Context(), options)), t: t, log: &natstest.Log{}}
	defer r.Close()
	defer startWorker(t, options)()
	r.wantGames(r.Run(t.Context(), gamesJob(), nil))
}

func wantRefusal(t *testing.T, options Options, parts ...string) {
	t.Helper()
	_, err := Connect(t.Context(), options)
	if wantError(t, err, parts...); !badinput.Is(err) || strings.Contains(err.Error(), "s3cret") {
		t.Errorf("%v should be bad input, and show no password", err)
	}
}

// The permissions are those that docs/cluster.md lists.
func TestAPassword(t *testing.T) {
	server := natstest.Start(t, `authorization: {users: [{user: ann, password: s3cret, permissions: {
		publish: ["halfcourt.>", "$JS.>", "$O.halfcourt.>"], subscribe: ["halfcourt.>", "_INBOX.>"]}}]}`)
	wantService(t, Options{URL: "nats://ann:s3cret@" + server.Address})
	wantRefusal(t, Options{URL: server.URL()}, "refuses these credentials")
	wantRefusal(t, Options{URL: "nats://bob:s3cret@" + server.Address}, "refuses these credentials")
	wantRefusal(t, Options{URL: "nats://ann:s3cret%zz@" + server.Address}, "not a URL")
}

func TestAToken(t *testing.T) {
	wantService(t, Options{URL: "nats://s3cret@" + natstest.Start(t, "authorization: {token: s3cret}").Address})
}

func TestAnNKey(t *testing.T) {
	user := must(nkeys.CreateUser())
	server := natstest.Start(t, fmt.Sprintf("authorization: {users: [{nkey: %s}]}", must(user.PublicKey())))
	wantService(t, Options{URL: server.URL(), Credentials: tempFile(t, must(user.Seed()))})
	wantRefusal(t, Options{URL: server.URL(), Credentials: tempFile(t, must(must(nkeys.CreateUser()).Seed()))}, "refuses these credentials")
	wantRefusal(t, Options{URL: server.URL(), Credentials: tempFile(t, []byte("s3cret"))}, "neither")
}

// signedClaims returns a NATS JWT without any limit.
func signedClaims(issuer, subject nkeys.KeyPair, kind string, jetStream bool) string {
	claims := map[string]any{"type": kind, "version": 2, "subs": -1, "data": -1, "payload": -1}
	if jetStream {
		claims["limits"] = map[string]any{"subs": -1, "data": -1, "payload": -1, "conn": -1, "disk_storage": -1, "streams": -1, "consumer": -1}
	}
	encode := base64.RawURLEncoding.EncodeToString
	text := encode([]byte(`{"typ":"JWT","alg":"ed25519-nkey"}`)) + "." +
		encode(must(json.Marshal(map[string]any{"iss": must(issuer.PublicKey()), "sub": must(subject.PublicKey()), "nats": claims})))
	return text + "." + encode(must(issuer.Sign([]byte(text))))
}

func TestACredentialsFile(t *testing.T) {
	operator, system, account, user := must(nkeys.CreateOperator()), must(nkeys.CreateAccount()), must(nkeys.CreateAccount()), must(nkeys.CreateUser())
	server := natstest.Start(t, fmt.Sprintf("operator: %q\nsystem_account: %s\nresolver: MEMORY\nresolver_preload: {%[2]s: %q, %s: %q}",
		signedClaims(operator, operator, "operator", false), must(system.PublicKey()), signedClaims(operator, system, "account", false),
		must(account.PublicKey()), signedClaims(operator, account, "account", true)))
	const form = "-----BEGIN NATS USER JWT-----\n%s\n------END NATS USER JWT------\n\n-----BEGIN USER NKEY SEED-----\n%s\n------END USER NKEY SEED------\n"
	wantService(t, Options{URL: server.URL(), Credentials: tempFile(t, fmt.Appendf(nil, form, signedClaims(account, user, "user", false), must(user.Seed())))})
	wantRefusal(t, Options{URL: server.URL()}, "--nats-creds")
}

// selfSigned returns the files of a certificate for loopback that is its own authority.
func selfSigned(t *testing.T) (certificate, key string) {
	public, private, _ := ed25519.GenerateKey(rand.Reader)
	template := &x509.Certificate{
		NotAfter: time.Now().Add(time.Hour), IsCA: true, BasicConstraintsValid: true, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
	}
	template.Subject.CommonName = rand.Text()
	write := func(kind string, data []byte) string {
		return tempFile(t, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data}))
	}
	return write("CERTIFICATE", must(x509.CreateCertificate(rand.Reader, template, template, public, private))),
		write("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(private)))
}

func TestTLSBothWays(t *testing.T) {
	serverCert, serverKey := selfSigned(t)
	cert, key := selfSigned(t)
	url := "tls://" + natstest.Start(t, fmt.Sprintf("tls: {cert_file: %q, key_file: %q, ca_file: %q, verify: true, timeout: 20}", serverCert, serverKey, cert)).Address
	wantService(t, Options{URL: url, CA: serverCert, Cert: cert, Key: key})
	wantRefusal(t, Options{URL: url, CA: cert, Cert: cert, Key: key}, "TLS", "--nats-ca")
	wantRefusal(t, Options{URL: url, CA: serverCert, Cert: cert}, "go together")
	wantRefusal(t, Options{URL: url, CA: key}, "root certificate")
	if _, err := Connect(t.Context(), Options{URL: url, CA: serverCert}); err == nil {
		t.Error("a client without a certificate got in")
	}
}

func TestAServerWithoutTLSOrJetStream(t *testing.T) {
	server := natstest.StartBare(t, "")
	wantRefusal(t, Options{URL: "tls://" + server.Address}, "TLS")
	wantRefusal(t, Options{URL: server.URL()}, "nats-server -js")
}
