package accounts

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"parkett/server/platform/capacity"
)

const maxOutsideAnswer = 1 << 20

var outsideClient = &http.Client{Timeout: 5 * time.Second}

// askOutside reads another company's JSON. Its error leaves out the URL, which may hold what a customer typed.
func askOutside(request *http.Request, answer any) error {
	defer capacity.StepAside(request.Context())()
	request.Header.Set("User-Agent", "Parkett")
	response, err := outsideClient.Do(request)
	if quoting, ok := errors.AsType[*url.Error](err); ok {
		err = quoting.Err
	}
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", request.URL.Host, response.Status)
	}
	return json.NewDecoder(io.LimitReader(response.Body, maxOutsideAnswer)).Decode(answer)
}
