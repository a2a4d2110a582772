package export

import (
	"encoding/binary"
	"math"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/halfcourt-rl/halfcourt/internal/version"
)

const (
	opset = 13
	// irVersion is the file format that came out with opset 13, so every runtime that has the one reads the other.
	irVersion = 7
	floatType = 1
	int64Type = 7
)

// The field numbers of the messages in onnx.proto.
const (
	modelIRVersion       = 1
	modelProducer        = 2
	modelProducerVersion = 3
	modelGraph           = 7
	modelOpset           = 8
	opsetVersion         = 2
	graphNode            = 1
	graphName            = 2
	graphInitializer     = 5
	graphInput           = 11
	graphOutput          = 12
	nodeInput            = 1
	nodeOutput           = 2
	nodeName             = 3
	nodeOperator         = 4
	tensorDims           = 1
	tensorType           = 2
	tensorName           = 8
	tensorRawData        = 9
	valueName            = 1
	valueType            = 2
	valueDoc             = 3
	typeTensor           = 1
	typeElement          = 1
	typeShape            = 2
	shapeDim             = 1
	dimValue             = 1
	dimParam             = 2
)

// message is an encoded protocol buffer. Its methods append a field.
type message []byte

func (m message) number(field protowire.Number, value int) message {
	return protowire.AppendVarint(protowire.AppendTag(m, field, protowire.VarintType), uint64(value))
}

func (m message) bytes(field protowire.Number, value []byte) message {
	return protowire.AppendBytes(protowire.AppendTag(m, field, protowire.BytesType), value)
}

func (m message) text(field protowire.Number, value string) message {
	return m.bytes(field, []byte(value))
}

// graph is a net.Graph.
type graph struct{ fields message }

func (g *graph) Constant(name string, values []float32, shape ...int) string {
	tensor := message{}.text(tensorName, name).number(tensorType, floatType)
	for _, length := range shape {
		tensor = tensor.number(tensorDims, length)
	}
	var raw []byte
	for _, value := range values {
		raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(value))
	}
	g.fields = g.fields.bytes(graphInitializer, tensor.bytes(tensorRawData, raw))
	return name
}

func (g *graph) Integers(name string, values ...int) string {
	var raw []byte
	for _, value := range values {
		raw = binary.LittleEndian.AppendUint64(raw, uint64(value))
	}
	tensor := message{}.text(tensorName, name).number(tensorType, int64Type).number(tensorDims, len(values))
	g.fields = g.fields.bytes(graphInitializer, tensor.bytes(tensorRawData, raw))
	return name
}

func (g *graph) Node(operator, output string, inputs ...string) string {
	node := message{}.text(nodeName, output).text(nodeOperator, operator).text(nodeOutput, output)
	for _, input := range inputs {
		node = node.text(nodeInput, input)
	}
	g.fields = g.fields.bytes(graphNode, node)
	return output
}

func (g *graph) model(inputs, outputs []port) []byte {
	fields := g.fields.text(graphName, "halfcourt")
	for _, input := range inputs {
		fields = fields.bytes(graphInput, input.valueInfo())
	}
	for _, output := range outputs {
		fields = fields.bytes(graphOutput, output.valueInfo())
	}
	return message{}.number(modelIRVersion, irVersion).text(modelProducer, "halfcourt").text(modelProducerVersion, version.Number).
		bytes(modelGraph, fields).bytes(modelOpset, message{}.number(opsetVersion, opset))
}

func (p port) valueInfo() message {
	axes := p.Shape
	if axes == nil {
		axes = []any{batchAxis, p.Size}
	}
	var shape message
	for _, axis := range axes {
		switch axis := axis.(type) {
		case string:
			shape = shape.bytes(shapeDim, message{}.text(dimParam, axis))
		case int:
			shape = shape.bytes(shapeDim, message{}.number(dimValue, axis))
		}
	}
	tensor := message{}.number(typeElement, floatType).bytes(typeShape, shape)
	return message{}.text(valueName, p.Name).bytes(valueType, message{}.bytes(typeTensor, tensor)).text(valueDoc, p.Meaning)
}
