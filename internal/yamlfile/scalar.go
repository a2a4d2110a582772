package yamlfile

import (
	"math"
	"math/big"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var durationType = reflect.TypeFor[time.Duration]()

func (v Value) decodeScalar(into reflect.Value) error {
	switch {
	case into.Type() == durationType:
		return v.decodeDuration(into)
	case into.CanInt(), into.CanUint():
		return v.decodeInteger(into)
	case into.CanFloat():
		return v.decodeFloat(into)
	case into.Kind() == reflect.Bool:
		return v.decodeBool(into)
	case into.Kind() == reflect.String:
		return v.decodeString(into)
	}
	panic("yamlfile: cannot decode into " + into.Type().String())
}

func (v Value) decodeString(into reflect.Value) error {
	if choices, ok := v.tag.Lookup("oneof"); ok {
		words := strings.Split(choices, ",")
		index, err := v.Choice("value", words)
		if err == nil {
			into.SetString(words[index])
		}
		return err
	}
	if v.node.kind != scalarKind && v.node.text == "" {
		return v.mismatch("text")
	}
	into.SetString(v.node.text)
	return nil
}

func (v Value) decodeBool(into reflect.Value) error {
	switch strings.ToLower(v.node.text) {
	case "true", "yes", "y", "on", "1":
		into.SetBool(true)
	case "false", "no", "n", "off", "0":
		into.SetBool(false)
	default:
		return v.mismatch("true or false")
	}
	return nil
}

// bounds returns the two sides of the range tag; one that is left out is "".
func (v Value) bounds() (low, high string) {
	low, high, _ = strings.Cut(v.tag.Get("range"), ",")
	return strings.TrimSpace(low), strings.TrimSpace(high)
}

func describeRange(what, low, high string) string {
	switch {
	case low != "" && high != "":
		return what + " from " + low + " to " + high
	case low != "":
		return what + " of at least " + low
	case high != "":
		return what + " of at most " + high
	}
	return what
}

// The lengths are bounded so that no number is costly to work out exactly.
var numberForm = regexp.MustCompile(`^[-+]?((\d{1,40}\.?\d{0,40}|\.\d{1,40})([eE][-+]?\d{1,3})?|0[xX][[:xdigit:]]{1,16})$`)

// parseNumber reads a number exactly, or returns nil. Leading zeros do not make it octal.
func parseNumber(text string) *big.Rat {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "_", ""), "\u2212", "-")
	if !numberForm.MatchString(text) {
		return nil
	}
	number, _ := new(big.Rat).SetString(text)
	return number
}

func within(number *big.Rat, low, high string) bool {
	return (low == "" || number.Cmp(parseNumber(low)) >= 0) && (high == "" || number.Cmp(parseNumber(high)) <= 0)
}

func (v Value) decodeInteger(into reflect.Value) error {
	low, high := v.bounds()
	if groupedForm.MatchString(v.node.text) {
		return v.ambiguousMark(v.node.text)
	}
	number := parseNumber(v.node.text)
	if number == nil || !number.IsInt() || !within(number, low, high) {
		return v.mismatch(describeRange("a whole number", low, high))
	}
	whole, spare := number.Num(), 64-into.Type().Bits()
	if into.CanUint() {
		if !whole.IsUint64() || into.OverflowUint(whole.Uint64()) {
			return v.mismatch(describeRange("a whole number", "0", strconv.FormatUint(math.MaxUint64>>spare, 10)))
		}
		into.SetUint(whole.Uint64())
		return nil
	}
	if !whole.IsInt64() || into.OverflowInt(whole.Int64()) {
		largest := int64(math.MaxInt64) >> spare
		return v.mismatch(describeRange("a whole number", strconv.FormatInt(-largest-1, 10), strconv.FormatInt(largest, 10)))
	}
	into.SetInt(whole.Int64())
	return nil
}

func (v Value) decodeFloat(into reflect.Value) error {
	low, high := v.bounds()
	number := parseNumber(v.node.text)
	switch text := v.node.text; {
	case v.node.maybeFraction != "":
		return v.Errorf(commaFix, shorten(v.node.maybeFraction))
	case fractionForm.MatchString(text):
		return v.mismatch(describeRange("a number", low, high) + " with no comma in it, as in 1024 or 0.5")
	case paddedForm.MatchString(text) && within(parseNumber(strings.ReplaceAll(text, ".", "")), low, high):
		return v.ambiguousMark(text)
	case number == nil || !within(number, low, high):
		return v.mismatch(describeRange("a number", low, high))
	}
	nearest, _ := number.Float64()
	if math.IsInf(nearest, 0) || into.OverflowFloat(nearest) {
		return v.mismatch("a smaller number")
	}
	into.SetFloat(nearest)
	return nil
}

func (v Value) decodeDuration(into reflect.Value) error {
	low, high := v.bounds()
	if number := strings.TrimRight(v.node.text, "hmsHMS "); paddedForm.MatchString(number) {
		return v.ambiguousMark(number)
	}
	least, noLeast := time.ParseDuration(low)
	most, noMost := time.ParseDuration(high)
	duration, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(v.node.text, " ", "")))
	if err != nil || noLeast == nil && duration < least || noMost == nil && duration > most {
		return v.mismatch(describeRange("a time", low, high) + " with its unit, such as 90s, 5m or 1h30m")
	}
	into.SetInt(int64(duration))
	return nil
}
