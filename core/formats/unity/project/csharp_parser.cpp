#include "formats/unity/project/csharp_parser.h"

#include <algorithm>
#include <map>
#include <memory>

#include <tree_sitter/api.h>

extern "C" const TSLanguage* tree_sitter_c_sharp(); // NOLINT(readability-identifier-naming): the grammar's own name

namespace easel::unity {
namespace {

constexpr std::uint64_t kParseTimeoutMicroseconds = 2'000'000;
constexpr int kMaxDeclarationDepth = 32;

/// Returns true if the condition of the `#if` or `#elif` directive `line` is the literal `false`.
bool hasFalseCondition(std::string_view line) {
    std::string directive{line.substr(0, line.find("//"))};
    std::erase_if(directive, [](char character) { return std::string_view{" \t\r()"}.contains(character); });
    return directive == "#iffalse" || directive == "#eliffalse";
}

/// Replaces preprocessor directives, and the branches that are not read, with spaces.
void blankInactiveBranches(std::string& source) {
    enum class Branch : std::uint8_t { Pending, Active, Finished };
    std::vector<Branch> branches;
    const auto isActive = [&] { return branches.empty() || branches.back() == Branch::Active; };
    for (std::size_t start = 0; start < source.size();) {
        const std::size_t end = std::min(source.find('\n', start), source.size());
        std::string_view line = std::string_view{source}.substr(start, end - start);
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t\xEF\xBB\xBF")));
        const Branch enteredBranch =
            line.starts_with('#') && hasFalseCondition(line) ? Branch::Pending : Branch::Active;
        if (line.starts_with("#if")) {
            branches.push_back(isActive() ? enteredBranch : Branch::Finished);
        } else if (line.starts_with("#el") && !branches.empty()) {
            branches.back() = branches.back() == Branch::Pending ? enteredBranch : Branch::Finished;
        } else if (line.starts_with("#endif") && !branches.empty()) {
            branches.pop_back();
        }
        if (line.starts_with('#') || !isActive()) {
            std::fill_n(&source[start], end - start, ' ');
        }
        start = end + 1;
    }
}

std::vector<TSNode> getNamedChildren(TSNode node) {
    std::vector<TSNode> children;
    if (ts_node_is_null(node)) {
        return children;
    }
    TSTreeCursor cursor = ts_tree_cursor_new(node);
    for (bool hasNode = ts_tree_cursor_goto_first_child(&cursor); hasNode;
         hasNode = ts_tree_cursor_goto_next_sibling(&cursor)) {
        if (const TSNode child = ts_tree_cursor_current_node(&cursor);
            ts_node_is_named(child) && !ts_node_is_extra(child)) {
            children.push_back(child);
        }
    }
    ts_tree_cursor_delete(&cursor);
    return children;
}

TSNode getFieldNode(TSNode node, std::string_view name) {
    return ts_node_child_by_field_name(node, name.data(), static_cast<std::uint32_t>(name.size()));
}

class DeclarationCollector {
public:
    explicit DeclarationCollector(std::string_view source) : source_(source) {}

    std::vector<ClassDeclaration> collect(TSNode root) && {
        visitDeclarations(root, "", 0);
        return std::move(classes_);
    }

private:
    /// Returns the text of `node` without whitespace and type arguments.
    std::string getName(TSNode node) const {
        std::string name;
        int argumentDepth = 0;
        for (const char character :
             ts_node_is_null(node)
                 ? ""
                 : source_.substr(ts_node_start_byte(node), ts_node_end_byte(node) - ts_node_start_byte(node))) {
            argumentDepth += character == '<' ? 1 : 0;
            if (argumentDepth == 0 && static_cast<unsigned char>(character) > ' ') {
                name += character;
            }
            argumentDepth -= character == '>' ? 1 : 0;
        }
        return name.starts_with("global::") ? name.substr(name.find("::") + 2) : name;
    }

    void visitDeclarations(TSNode parent, std::string namespaceName, int depth) {
        for (const TSNode node : depth < kMaxDeclarationDepth ? getNamedChildren(parent) : std::vector<TSNode>{}) {
            const std::string_view type = ts_node_type(node);
            if (type == "using_directive") {
                addUsing(node);
            } else if (type == "file_scoped_namespace_declaration") {
                namespaceName = getName(getFieldNode(node, "name"));
            } else if (type == "namespace_declaration") {
                visitDeclarations(
                    getFieldNode(node, "body"),
                    namespaceName + (namespaceName.empty() ? "" : ".") + getName(getFieldNode(node, "name")),
                    depth + 1);
            } else if (type == "class_declaration" || type == "interface_declaration") {
                addClass(node, namespaceName);
                visitDeclarations(getFieldNode(node, "body"), namespaceName, depth + 1);
            } else if (type == "ERROR") {
                visitDeclarations(node, namespaceName, depth + 1);
            }
        }
    }

    void addUsing(TSNode node) {
        constexpr std::size_t maxUsingCount = 100;
        const std::vector<TSNode> children = getNamedChildren(node);
        if (children.size() == 2) {
            aliases_[getName(children.front())] = getName(children.back());
        } else if (!children.empty() && usings_.size() < maxUsingCount) {
            usings_.push_back(getName(children.back()));
        }
    }

    void addClass(TSNode node, const std::string& namespaceName) {
        ClassDeclaration declaration{.name = getName(getFieldNode(node, "name")), .namespaceName = namespaceName};
        for (const TSNode child : getNamedChildren(node)) {
            for (const TSNode base : std::string_view{ts_node_type(child)} == "base_list" ? getNamedChildren(child)
                                                                                          : std::vector<TSNode>{}) {
                const std::string name = getName(base);
                declaration.bases.push_back(aliases_.contains(name) ? aliases_.at(name) : name);
            }
        }
        declaration.usings = declaration.bases.empty() ? std::vector<std::string>{} : usings_;
        for (const TSNode member : getNamedChildren(getFieldNode(node, "body"))) {
            if (std::string_view{ts_node_type(member)} == "method_declaration") {
                const std::string& name = declaration.methods.emplace_back(getName(getFieldNode(member, "name")));
                if (name == "OnPopulateMesh") {
                    declaration.clearsMesh =
                        std::ranges::all_of(getNamedChildren(getFieldNode(member, "body")),
                                            [this](TSNode statement) {
                                                const std::string text = getName(statement);
                                                return text.ends_with(".Clear();") || text.ends_with(".Clear()") ||
                                                       text.starts_with("base.OnPopulateMesh(") || text == "return;";
                                            }) &&
                        (getName(getFieldNode(member, "body")).contains(".Clear()") ||
                         !getName(getFieldNode(member, "body")).contains("base."));
                }
            }
        }
        classes_.push_back(std::move(declaration));
    }

    std::string_view source_;
    std::vector<std::string> usings_;
    std::map<std::string, std::string> aliases_;
    std::vector<ClassDeclaration> classes_;
};

} // namespace

std::vector<ClassDeclaration> parseCSharpClasses(std::string source) {
    blankInactiveBranches(source);
    const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser{ts_parser_new(), &ts_parser_delete};
    ts_parser_set_language(parser.get(), tree_sitter_c_sharp());
    ts_parser_set_timeout_micros(parser.get(), kParseTimeoutMicroseconds);
    const std::unique_ptr<TSTree, decltype(&ts_tree_delete)> tree{
        ts_parser_parse_string(parser.get(), nullptr, source.data(), static_cast<std::uint32_t>(source.size())),
        &ts_tree_delete};
    return tree ? DeclarationCollector{source}.collect(ts_tree_root_node(tree.get())) : std::vector<ClassDeclaration>{};
}

std::vector<std::string> scanClassNames(std::string_view source) {
    constexpr std::string_view keyword = "class ";
    std::vector<std::string> names;
    for (std::size_t offset = source.find(keyword); offset != std::string_view::npos;
         offset = source.find(keyword, offset)) {
        offset = std::min(source.size(), source.find_first_not_of(' ', offset + keyword.size()));
        const std::size_t end = std::min(source.size(), source.find_first_of(" \t\r\n:<{", offset));
        names.emplace_back(source.substr(offset, end - offset));
        offset = end;
    }
    return names;
}

} // namespace easel::unity
