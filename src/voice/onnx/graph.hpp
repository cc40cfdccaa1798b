#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rw::voice {

struct OnnxNode {
    std::string op;
    std::vector<std::string> inputs;
    std::vector<std::string> outputs;
    std::string domain;
    /// Its attributes, still encoded.
    std::string other_fields;

    /// An attribute that is one integer or a list of them; empty when the node has none of that name.
    std::vector<std::int64_t> integers(std::string_view attribute) const;
};

/// An ONNX file opened for editing. Its weights are neither read nor copied: the edited model
/// refers to them where they lie in the file. Throws std::runtime_error when the file is no model.
class OnnxGraph {
public:
    explicit OnnxGraph(const std::filesystem::path& file);

    std::vector<OnnxNode>& nodes() { return nodes_; }
    /// The graph's one node of this kind.
    const OnnxNode& only_node(std::string_view op) const;

    void add_output(const std::string& name);
    void add_constant(const std::string& name, std::int64_t scalar);
    void add_constant(const std::string& name, std::span<const float> vector);

    /// The edited model, without the nodes that repeat another or that no output needs.
    std::string encoded() const;
    /// Where the runtime must look for the weights.
    std::filesystem::path folder() const { return file_.parent_path(); }

private:
    void read_graph(std::string_view graph, const char* file_start);

    std::filesystem::path file_;
    std::vector<OnnxNode> nodes_;
    std::vector<std::string> outputs_;
    std::string other_graph_fields_;
    std::string other_model_fields_;
};

}  // namespace rw::voice
