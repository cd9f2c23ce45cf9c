// Command openapi prints the description of the HTTP API, from which the web app's types are generated.
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"os"

	"parkett/server/app"
)

func main() {
	document, err := app.OpenAPI()
	var readable bytes.Buffer
	if err == nil {
		err = json.Indent(&readable, append(document, '\n'), "", " ")
	}
	if err == nil {
		_, err = readable.WriteTo(os.Stdout)
	}
	if err != nil {
		log.Fatal(err)
	}
}
