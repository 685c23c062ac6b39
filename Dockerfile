FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -X main.release=$VERSION" -o /out/arcade ./cmd/arcade && mkdir /out/data
RUN mkdir /out/doc && cp LICENSE internal/game/tiles/words/NOTICE /out/doc/ \
    && bash packaging/notices.sh >/out/doc/THIRD-PARTY-NOTICES

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/arcade /arcade
COPY --from=build /out/doc /usr/share/doc/arcade
# A new volume takes this folder's owner, so the server can write to it without being root.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
ENV ARCADE_LISTEN=:23234 ARCADE_DATA=/data SQLITE_TMPDIR=/data
VOLUME /data
EXPOSE 23234
ENTRYPOINT ["/arcade"]
CMD ["serve"]
