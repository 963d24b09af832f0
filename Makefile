# `make test` checks everything. Its tools go in .cache and web/node_modules.

CACHE        := $(CURDIR)/.cache
LINT_VERSION := v2.15.0
LINT         := .cache/golangci-lint-$(LINT_VERSION)/golangci-lint
NPM          := npm --prefix web --cache "$(CACHE)/npm"
PACKAGES     := web/node_modules/.package-lock.json

.PHONY: test lint test-go test-web build
.NOTPARALLEL:

test: lint test-go test-web

lint: $(LINT) $(PACKAGES)
	@unformatted=$$(gofmt -l cmd engine hub room web/*.go) && test -z "$$unformatted" || \
		{ echo "gofmt would change: $$unformatted"; exit 1; }
	go mod tidy -diff
	go vet ./...
	GOLANGCI_LINT_CACHE="$(CACHE)/golangci-lint" $(LINT) run ./...
	$(NPM) run lint
	$(NPM) run types

# The fault tests mostly wait, so several run at once, but one package at a time
# so that they aren't starved. They build the program, which go test's cache
# can't see. The simulation runs again because the race detector cuts it short.
test-go:
	@.ci/need cc >/dev/null && .ci/need redis-server >/dev/null
	go test -race -count=1 -p 1 -parallel 6 ./...
	go test -count=1 ./hub/internal/live

test-web: build $(PACKAGES)
	@.ci/need redis-server >/dev/null
	$(NPM) run unit
	chromium=$$(.ci/need chromium) && CHROMIUM="$$chromium" LIANLIAN_BIN="$(CACHE)/lianlian" $(NPM) run browser

build:
	go build -o .cache/lianlian ./cmd/lianlian

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(PACKAGES): web/package-lock.json
	@.ci/need node >/dev/null && .ci/need npm >/dev/null
	$(NPM) ci --no-audit --no-fund
