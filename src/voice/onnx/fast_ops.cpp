#include "voice/onnx/fast_ops.hpp"

#include <mutex>
#include <optional>
#include <unordered_map>

#include "voice/onnx/kernels.hpp"

namespace rw::voice {
namespace {

constexpr const char* domain_name = "reelwright";

std::span<const float> input_at(const Ort::KernelContext& context, std::size_t index) {
    if (index >= context.GetInputCount()) return {};
    const Ort::ConstValue tensor = context.GetInput(index);
    return {tensor.GetTensorData<float>(), tensor.GetTensorTypeAndShapeInfo().GetElementCount()};
}

std::vector<std::int64_t> shape_at(const Ort::KernelContext& context, std::size_t index) {
    return context.GetInput(index).GetTensorTypeAndShapeInfo().GetShape();
}

template <class Task>
void on_session_threads(const Ort::KernelContext& context, std::size_t count, Task task) {
    context.ParallelFor([](void* given, std::size_t i) { (*static_cast<Task*>(given))(i); }, count, 0, &task);
}

/// Takes a Conv's inputs: the signal, constant weights and perhaps biases.
class ConvolutionKernel {
public:
    static constexpr const char* name = "IntegerConv";

    explicit ConvolutionKernel(Ort::ConstKernelInfo info)
        : dilation_(info.GetAttributes<std::int64_t>("dilations").at(0)) {}

    void Compute(OrtKernelContext* raw) {
        const Ort::KernelContext context(raw);
        std::call_once(packed_, [&] {
            const auto shape = shape_at(context, 1);
            layer_.emplace(input_at(context, 1), input_at(context, 2), shape.at(0), shape.at(1), dilation_);
        });
        const std::int64_t length = shape_at(context, 0).at(2);
        const float* input = input_at(context, 0).data();
        auto* output = context.GetOutput(0, {1, static_cast<std::int64_t>(layer_->outputs), length})
                           .GetTensorMutableData<float>();
        on_session_threads(context, (length + Convolution::tile_length - 1) / Convolution::tile_length,
                           [&](std::size_t tile) { layer_->apply(input, output, length, tile); });
    }

private:
    std::size_t dilation_;
    std::once_flag packed_;
    std::optional<Convolution> layer_;
};

/// Takes the signal, then a gain, shift and alpha for each channel.
struct SnakeKernel {
    static constexpr const char* name = "NormalisedSnake";

    explicit SnakeKernel(Ort::ConstKernelInfo) {}

    static void Compute(OrtKernelContext* raw) {
        const Ort::KernelContext context(raw);
        const auto shape = shape_at(context, 0);
        const std::size_t length = shape.at(2);
        const auto input = input_at(context, 0), gains = input_at(context, 1), shifts = input_at(context, 2),
                   alphas = input_at(context, 3);
        auto* output = context.GetOutput(0, shape).GetTensorMutableData<float>();
        on_session_threads(context, shape[1], [&](std::size_t i) {
            normalise_and_snake(input.subspan(i * length, length), output + i * length, gains[i], shifts[i],
                                alphas[i]);
        });
    }
};

/// Any number of float tensors in, and one out.
template <class Kernel>
struct Operator : Ort::CustomOpBase<Operator<Kernel>, Kernel> {
    void* CreateKernel(const OrtApi&, const OrtKernelInfo* info) const {
        return new Kernel(Ort::ConstKernelInfo(info));
    }
    const char* GetName() const { return Kernel::name; }
    std::size_t GetInputTypeCount() const { return 1; }
    std::size_t GetOutputTypeCount() const { return 1; }
    auto GetInputCharacteristic(std::size_t) const { return INPUT_OUTPUT_VARIADIC; }
    auto GetInputType(std::size_t) const { return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT; }
    auto GetOutputType(std::size_t) const { return ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT; }
};

OrtCustomOpDomain* domain() {
    static const Operator<ConvolutionKernel> convolution;
    static const Operator<SnakeKernel> snake;
    static const Ort::CustomOpDomain both = [] {
        Ort::CustomOpDomain domain(domain_name);
        domain.Add(&convolution);
        domain.Add(&snake);
        return domain;
    }();
    return both;
}

using Producers = std::unordered_map<std::string, const OnnxNode*>;

bool is_plain_convolution(const OnnxNode& node, const Producers& producers) {
    using Integers = std::vector<std::int64_t>;
    if (node.op != "Conv" || producers.contains(node.inputs.at(1))) return false;
    const Integers taps = node.integers("kernel_shape");
    const Integers dilation = node.integers("dilations");
    if (taps.size() != 1 || taps[0] % 2 == 0 || dilation.size() != 1) return false;
    return node.integers("group") == Integers{1} && node.integers("strides") == Integers{1} &&
           node.integers("pads") == Integers(2, taps[0] / 2 * dilation[0]);
}

/// Kokoro spells out fourteen nodes for y = gain * (x - mean) / deviation + shift and then
/// y + sin²(alpha y) / alpha. Given the last of them, this finds x, gain, shift and alpha.
std::optional<std::vector<std::string>> snake_inputs(const OnnxNode& last, const Producers& producers) {
    const auto source = [&](const OnnxNode* node, std::size_t input, std::string_view op) -> const OnnxNode* {
        const auto found = node == nullptr ? producers.end() : producers.find(node->inputs.at(input));
        return found != producers.end() && found->second->op == op ? found->second : nullptr;
    };
    if (last.op != "Add") return std::nullopt;
    const OnnxNode* angle = source(source(source(source(&last, 1, "Mul"), 1, "Pow"), 0, "Sin"), 0, "Mul");
    const OnnxNode* shifted = source(&last, 0, "Add");
    const OnnxNode* scaled = source(shifted, 0, "Mul");
    const OnnxNode* centred = source(source(scaled, 1, "Div"), 0, "Sub");
    if (angle == nullptr || centred == nullptr) return std::nullopt;
    return std::vector{centred->inputs[0], scaled->inputs[0], shifted->inputs[1], angle->inputs[0]};
}

}  // namespace

void use_fast_ops(OnnxGraph& graph, std::string_view prefix, Ort::SessionOptions& options) {
    Producers producers;
    for (OnnxNode& node : graph.nodes()) {
        for (const std::string& output : node.outputs) producers[output] = &node;
        if (!node.outputs.at(0).starts_with(prefix)) continue;
        if (is_plain_convolution(node, producers)) {
            node.op = ConvolutionKernel::name;
            node.domain = domain_name;
        } else if (const auto inputs = snake_inputs(node, producers)) {
            node = {SnakeKernel::name, *inputs, node.outputs, domain_name};
        }
    }
    options.Add(domain());
}

}  // namespace rw::voice
