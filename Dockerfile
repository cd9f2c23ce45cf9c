FROM node:22-alpine AS web
WORKDIR /src/web
COPY web/package.json web/package-lock.json ./
RUN npm ci --no-audit --no-fund
COPY web/ ./
RUN npm run build

FROM golang:1.26-alpine AS server
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
COPY --from=web /src/web/dist/app web/dist/app
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-X main.version=$VERSION" -o /parkett ./cmd/parkett

# Alpine has the root certificates, and wget for the health checks.
FROM alpine:3
COPY --from=server /parkett /usr/local/bin/parkett
COPY LICENSE NOTICE server/documents/sheet/fonts/*-LICENSE.txt /usr/share/doc/parkett/
USER 65532:65532
ENV PARKETT_LISTEN=:8080
EXPOSE 8080
ENTRYPOINT ["parkett"]
CMD ["serve"]
