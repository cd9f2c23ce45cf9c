package settings

// Accessibility is the settings for customers with access needs.
type Accessibility struct {
	AccessScheme bool `json:"accessScheme" doc:"Customers can register with a code from staff, and say what they need."`
}
