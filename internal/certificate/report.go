package certificate

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net/url"
	"strings"

	"github.com/mholt/acmez/v3/acme"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

// report is certmagic's OnEvent, and tells the host how each try ended.
func (k *Keeper) report(ctx context.Context, event string, data map[string]any) error {
	switch cause, _ := data["error"].(error); {
	case event == "cert_obtained":
		k.config.Log.Info("got a certificate", "domain", k.config.Domain, "renewal", data["renewal"])
	case event == "cert_failed" && ctx.Err() == nil:
		k.config.Log.Error("can't get a certificate, and will keep trying; "+adviceFor(cause), "domain", k.config.Domain, "cause", cause)
	}
	return nil
}

func adviceFor(err error) string {
	problem, _ := errors.AsType[acme.Problem](err)
	if strings.Contains(problem.Detail, "not resolve") { // which Pebble calls malformed
		problem.Type = acme.ProblemTypeDNS
	}
	switch problem.Type {
	case acme.ProblemTypeDNS:
		return "give the domain a DNS A record with this server's public address"
	case acme.ProblemTypeConnection, acme.ProblemTypeUnauthorized, acme.ProblemTypeTLS, acme.ProblemTypeIncorrectResponse:
		return "the authority didn't reach this server, so check that the domain's A and AAAA records point here, " +
			"and that ports 80 and 443 are open to the internet"
	case acme.ProblemTypeCAA:
		return "add this authority to the domain's CAA record"
	case acme.ProblemTypeRejectedIdentifier:
		return "the authority doesn't certify this name, so check --domain"
	case acme.ProblemTypeRateLimited:
		return "wait for the authority's limit to pass, and see that the data folder or Redis outlives a restart"
	}
	if errors.As(err, new(*tls.CertificateVerificationError)) {
		return "this machine doesn't trust the authority, so install ca-certificates, or name a private authority's root in SSL_CERT_FILE"
	} else if errors.As(err, new(*url.Error)) {
		return "check that this server can reach the authority, which --acme-ca names"
	}
	return "see the cause"
}

// debugLogger puts all of certmagic's own log at debug. It is long, and strangers can add to it.
func debugLogger(log *slog.Logger) *zap.Logger {
	if !log.Enabled(context.Background(), slog.LevelDebug) {
		return zap.NewNop()
	}
	encoder := zapcore.NewConsoleEncoder(zapcore.EncoderConfig{MessageKey: "message", ConsoleSeparator: " "})
	lines := slog.NewLogLogger(log.Handler(), slog.LevelDebug).Writer()
	return zap.New(zapcore.NewCore(encoder, zapcore.AddSync(lines), zap.InfoLevel))
}
