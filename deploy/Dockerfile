# From the top of the project: docker build -f deploy/Dockerfile -t lianlian .
# Mount a volume at /data. There is no VOLUME here, and no cache mount, because Railway refuses both.

FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# GOGC and the gcflags let a small server build it: go-redis alone can take 1.7 GB to compile.
RUN CGO_ENABLED=0 GOGC=50 go build -trimpath -ldflags="-s -w" -gcflags="github.com/redis/go-redis/v9=-l -dwarf=false" \
    -o /out/lianlian ./cmd/lianlian && mkdir /out/data

FROM scratch
# The certificates are for the authority that --domain asks, and for a Redis over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/lianlian /usr/local/bin/
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV PATH=/usr/local/bin LIANLIAN_DATA=/data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=10s CMD ["lianlian", "health"]
ENTRYPOINT ["lianlian"]
