"""Builds an ONNX graph with 8-bit weights. The app's runtime has only the operators that are used here."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor

# Each value's name, and its lengths: a number, or a name for one that varies.
Shapes = dict[str, list[int | str]]


class Graph:
    """Each method that adds a node returns the name of its output."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def node(self, operator: str, inputs: list[str], **attributes: float | tuple[int, ...]) -> str:
        made = helper.make_node(operator, inputs, [f"value{len(self.nodes)}"])
        made.attribute.extend(helper.make_attribute(key, value) for key, value in attributes.items())
        self.nodes.append(made)
        return str(made.output[0])

    def constant(self, values: Tensor) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(values.detach()), f"constant{len(self.constants)}"))
        return str(self.constants[-1].name)

    def quantised(self, weight: Tensor) -> str:
        scale = weight.flatten(1).abs().amax(1) / 127
        rounded = (weight.flatten(1) / scale[:, None]).round().to(torch.int8).view(weight.shape)
        return self.node("DequantizeLinear", [self.constant(rounded), self.constant(scale)], axis=0)

    def convolve(self, x: str, weight: Tensor, bias: Tensor, **attributes: tuple[int, ...]) -> str:
        attributes = {"strides": (1, 1), "pads": (0, 0, 0, 0), "dilations": (1, 1)} | attributes
        inputs = [x, self.quantised(weight), self.constant(bias)]
        return self.node("Conv", inputs, kernel_shape=tuple(weight.shape[2:]), **attributes)

    def multiply(self, x: str, weight: Tensor, bias: Tensor) -> str:
        return self.node("Gemm", [x, self.quantised(weight.flatten(1)), self.constant(bias)], transB=1)

    def save(self, path: Path, inputs: Shapes, outputs: Shapes, **metadata: str) -> None:
        def described(shapes: Shapes) -> list[onnx.ValueInfoProto]:
            return [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in shapes.items()]

        graph = helper.make_graph(self.nodes, "line", described(inputs), described(outputs), self.constants)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)])
        helper.set_model_props(model, metadata)
        onnx.checker.check_model(model)
        onnx.save(model, path)
