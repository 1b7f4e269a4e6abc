"""The network, and its export as ONNX with 8-bit weights."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn
from torch.nn import functional

from alphabet import CLASSES
from lines import HEIGHT

WIDTH = 144

Pair = tuple[int, int]


class Layer(nn.Module):
    """A convolution, batch normalisation and ReLU. One that keeps its input's shape is added to that input."""

    def __init__(self, inputs: int, outputs: int, kernel: Pair, stride: Pair, padding: Pair, dilation: int = 1) -> None:
        super().__init__()
        self.shape = (outputs, inputs, *kernel)
        self.stride, self.padding, self.dilation = stride, padding, (1, dilation)
        self.residual = inputs == outputs
        # Kept as a matrix, which the Muon optimiser needs.
        fan_in = inputs * kernel[0] * kernel[1]
        self.matrix = nn.Parameter(torch.randn(outputs, fan_in) / fan_in**0.5)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        weight = self.matrix.view(self.shape)
        y: Tensor = functional.conv2d(x, weight, None, self.stride, self.padding, self.dilation)
        # This layout is the quicker one on a CPU.
        y = self.norm(y.contiguous(memory_format=torch.channels_last)).relu()
        return x + y if self.residual else y

    def folded(self) -> tuple[Tensor, Tensor]:
        """The weight and bias of one convolution that also does the normalisation."""
        mean, variance = self.norm.running_mean, self.norm.running_var
        assert mean is not None and variance is not None
        scale = self.norm.weight / (variance + self.norm.eps).sqrt()
        return (self.matrix * scale[:, None]).view(self.shape), self.norm.bias - mean * scale


class Network(nn.Module):
    """Turns a line of ink into scores for each class, at every fourth column."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = [
            Layer(1, 32, (4, 4), (2, 2), (1, 1)),
            Layer(32, 48, (3, 4), (2, 2), (1, 1)),
            Layer(48, 48, (3, 3), (1, 1), (1, 1)),
            Layer(48, WIDTH, (HEIGHT // 4, 1), (1, 1), (0, 0)),
            *(Layer(WIDTH, WIDTH, (1, 3), (1, 1), (0, reach), reach) for reach in (1, 2, 3, 1)),
        ]
        self.body = nn.Sequential(*self.layers)
        self.head = nn.Conv2d(WIDTH, CLASSES, 1)

    def forward(self, ink: Tensor) -> Tensor:
        scores: Tensor = self.head(self.body(ink))
        return scores


def export(network: Network, path: Path) -> None:
    """Uses only the operators that src/picture/recognise.rs registers."""
    nodes: list[onnx.NodeProto] = []
    constants: list[TensorProto] = []

    def node(operator: str, inputs: list[str], **attributes: int | tuple[int, ...]) -> str:
        made = helper.make_node(operator, inputs, [f"value{len(nodes)}"])
        made.attribute.extend(helper.make_attribute(key, value) for key, value in attributes.items())
        nodes.append(made)
        return str(made.output[0])

    def constant(values: Tensor) -> str:
        constants.append(numpy_helper.from_array(np.asarray(values.detach()), f"constant{len(constants)}"))
        return str(constants[-1].name)

    def convolve(x: str, weight: Tensor, bias: Tensor, **attributes: tuple[int, ...]) -> str:
        scale = weight.abs().amax((1, 2, 3)) / 127
        rounded = (weight / scale[:, None, None, None]).round().to(torch.int8)
        restored = node("DequantizeLinear", [constant(rounded), constant(scale)], axis=0)
        return node("Conv", [x, restored, constant(bias)], kernel_shape=tuple(weight.shape[2:]), **attributes)

    x = "ink"
    for layer in network.layers:
        y = convolve(x, *layer.folded(), strides=layer.stride, pads=layer.padding * 2, dilations=layer.dilation)
        x = node("Add", [x, node("Relu", [y])]) if layer.residual else node("Relu", [y])
    assert network.head.bias is not None
    scores = convolve(x, network.head.weight, network.head.bias, strides=(1, 1), pads=(0, 0, 0, 0), dilations=(1, 1))

    graph = helper.make_graph(
        nodes,
        "line",
        [helper.make_tensor_value_info("ink", TensorProto.FLOAT, [1, 1, HEIGHT, "width"])],
        [helper.make_tensor_value_info(scores, TensorProto.FLOAT, [1, CLASSES, 1, "steps"])],
        constants,
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)])
    onnx.checker.check_model(model)
    onnx.save(model, path)
