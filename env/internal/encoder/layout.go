package encoder

import (
	"reflect"
	"strconv"
	"strings"
	"unicode"
	"unsafe"
)

// Feature is one entry, plane or row of a tensor.
type Feature struct {
	Name    string
	Meaning string
}

// Spec declares a float32 tensor. Every value lies within Low and High.
type Spec struct {
	Name      string
	Shape     []int
	Low, High float32
	// Features names the entries along one axis of Shape.
	Features []Feature
	Axis     int
}

// Size returns the number of values in the tensor.
func (s Spec) Size() int {
	size := 1
	for _, length := range s.Shape {
		size *= length
	}
	return size
}

// overlay views the start of a buffer as a struct of float32s, and returns the rest.
func overlay[T any](buffer []float32) (*T, []float32) {
	var layout *T
	length := int(unsafe.Sizeof(*layout) / unsafe.Sizeof(buffer[0]))
	return (*T)(unsafe.Pointer(&buffer[:length:len(buffer)][0])), buffer[length:]
}

// values views a struct of float32s as a slice.
func values[T any](layout *T) []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(layout)), unsafe.Sizeof(*layout)/unsafe.Sizeof(float32(0)))
}

// describe lists the features of a layout struct, in memory order.
func describe[T any]() []Feature { return appendFeatures(nil, "", reflect.TypeFor[T](), "") }

func appendFeatures(list []Feature, name string, t reflect.Type, tag reflect.StructTag) []Feature {
	switch {
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			part := name
			if !field.Anonymous {
				part = strings.TrimPrefix(name+"."+snakeCase(field.Name), ".")
			}
			list = appendFeatures(list, part, field.Type, field.Tag)
		}
	case t.Kind() == reflect.Array && t != reflect.TypeFor[plane]():
		labels := strings.Split(tag.Get("each"), ",")
		for i := range t.Len() {
			label := strconv.Itoa(i + 1)
			if len(labels) == t.Len() {
				label = labels[i]
			}
			list = appendFeatures(list, name+"["+label+"]", t.Elem(), tag)
		}
	default:
		list = append(list, Feature{name, tag.Get("doc")})
	}
	return list
}

func snakeCase(name string) string {
	var text strings.Builder
	for i, letter := range name {
		if i > 0 && unicode.IsUpper(letter) {
			text.WriteByte('_')
		}
		text.WriteRune(unicode.ToLower(letter))
	}
	return text.String()
}
