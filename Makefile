# `make test` checks everything, and `make quick` what takes about a minute.
# Their tools go in .cache and web/node_modules.

CACHE        := $(CURDIR)/.cache
LINT_VERSION := v2.15.0
LINT         := .cache/golangci-lint-$(LINT_VERSION)/golangci-lint
NPM          := npm --prefix web --cache "$(CACHE)/npm"
PACKAGES     := web/node_modules/.package-lock.json
PLATFORMS    := $(foreach os,linux darwin windows,$(os)-amd64 $(os)-arm64)
NFPM_VERSION := v2.48.0
NFPM         := .cache/nfpm-$(NFPM_VERSION)/nfpm
DEB          := $(NFPM) package --config deploy/deb/nfpm.yaml --target

# The package's version is the time of the last commit, so that a later one is an upgrade.
VERSION ?= 0.$(shell TZ=UTC git log -1 --format=%cd --date=format-local:%Y%m%d.%H%M%S 2>/dev/null || echo 0)

# The engine and the rules start no goroutine, so the race detector would only slow
# their own tests. It sees them in the hub's, where many rooms play at once.
PURE  = $(shell go list ./engine/... ./room/... | grep -v /room/store)
OTHER = $(filter-out $(PURE) lianlian/hub,$(shell go list ./...))

.PHONY: test quick generate lint test-go test-web build dist check-deploy
.NOTPARALLEL:

test: lint test-go test-web

# It leaves out the browsers, the race detector and the Go tests that skip under -short.
quick: lint
	@.ci/need redis-server >/dev/null
	go test -short -parallel 6 ./...
	$(NPM) run unit

lint: $(LINT) $(PACKAGES)
	@unformatted=$$(find . -name .cache -prune -o -name node_modules -prune -o -name '*.go' -exec gofmt -l {} +) && test -z "$$unformatted" || \
		{ echo "gofmt would change: $$unformatted"; exit 1; }
	go mod tidy -diff
	go vet ./...
	GOLANGCI_LINT_CACHE="$(CACHE)/golangci-lint" $(LINT) run ./...
	$(NPM) run lint
	$(NPM) run types

# The simulation runs twice, because the race detector cuts it short. The hub's tests
# mostly wait, so several run at once, but with no other package to starve them. Some
# run the program, which go test's cache can't see.
test-go: build
	@.ci/need cc >/dev/null && .ci/need redis-server >/dev/null
	@[ $$(go env GOOS) != linux ] || .ci/need pebble >/dev/null
	go test -count=1 $(PURE) ./hub/internal/live
	LIANLIAN_BIN="$(CACHE)/lianlian" go test -race -count=1 -p 2 -parallel 6 $(OTHER)
	LIANLIAN_BIN="$(CACHE)/lianlian" go test -race -count=1 -parallel 8 ./hub
	go test -count=1 -parallel 1 -run ^TestUnderLoad ./hub

test-web: build $(PACKAGES)
	@.ci/need redis-server >/dev/null && .ci/need openssl >/dev/null
	@[ $$(go env GOOS) != linux ] || for program in webkit xvfb-run dbus-run-session; do .ci/need $$program >/dev/null || exit; done
	$(NPM) run unit
	chromium=$$(.ci/need chromium) && firefox=$$(.ci/need firefox) && nginx=$$(.ci/need nginx) && caddy=$$(.ci/need caddy) && \
		CHROMIUM="$$chromium" FIREFOX="$$firefox" NGINX="$$nginx" CADDY="$$caddy" LIANLIAN_BIN="$(CACHE)/lianlian" $(NPM) run browser

# The client's types of messages come from the Go types. A test fails while they differ.
generate:
	go test ./room/internal/game ./hub -run TheClientsTypes -update

build:
	go build -o .cache/lianlian ./cmd/lianlian

# A reload shows an edit to the client, or the error in it. For more flags: make dev FLAGS="--listen :8081"
.PHONY: dev
dev:
	go run ./cmd/lianlian --client-dir web/static --data .cache/dev --no-rate-limits $(FLAGS)

# One static file for each platform, and a package for each Linux. For only some: make dist PLATFORMS=linux-arm64
dist: $(if $(filter linux-%,$(PLATFORMS)),$(NFPM))
	@for platform in $(PLATFORMS); do \
		os=$${platform%-*} arch=$${platform#*-} file=dist/lianlian-$$platform; [ $$os != windows ] || file=$$file.exe; echo $$file; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build -trimpath -ldflags="-s -w" -o $$file ./cmd/lianlian || exit; \
		[ $$os != linux ] || PROGRAM=$$file ARCH=$$arch VERSION=$(VERSION) $(DEB) dist/lianlian_$$arch.deb || exit; \
	done

# This needs dpkg, systemd's tools and Docker Compose, and so is no part of make test.
check-deploy: build $(NFPM)
	@.ci/need systemd-analyze >/dev/null
	for version in 1 2; do PROGRAM=.cache/lianlian ARCH=$$(go env GOARCH) VERSION=$$version $(DEB) .cache/$$version.deb || exit; done
	.ci/check-package .cache/1.deb .cache/2.deb
	.ci/check-compose

$(NFPM):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(PACKAGES): web/package-lock.json
	@.ci/need node >/dev/null && .ci/need npm >/dev/null
	$(NPM) ci --no-audit --no-fund
