#include "pack/pack.h"

#include <bit>
#include <cmath>
#include <fstream>

#include "pack/format.h"
#include "runtime/component_registry.h"
#include "runtime/text/text_mesh_pro.h"
#include "runtime/text/text_system.h"

namespace easel::pack {
namespace {

constexpr std::uintmax_t kMaxBytes = std::uintmax_t{1} << 30U;
constexpr std::size_t kMaxNodes = 2'000'000;

template <class Vector>
Vector decodeVector(const schema::Value& storedValue) {
    Vector vector;
    for (int partIndex = 0; partIndex < Vector::length(); ++partIndex) {
        vector[partIndex] = std::bit_cast<typename Vector::value_type>(storedValue.words()->Get(partIndex));
    }
    return vector;
}

} // namespace

Pack::Pack(std::string bytes) : bytes_(std::make_shared<const std::string>(std::move(bytes))) {
    verifyBuffer();
    root_ = schema::GetPack(bytes_->data());
    if (root_->oldest_reader() > kVersion) {
        throw Error(Error::Code::NewerVersion,
                    "the pack needs a runtime that reads format version " + std::to_string(root_->oldest_reader()) +
                        ", and this one reads up to " + std::to_string(kVersion));
    }
    resolveTypes();
    loadAssets();
    checkNodes();
}

Pack Pack::fromFile(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error || size > kMaxBytes) {
        throw Error(Error::Code::Unreadable,
                    path.string() + ": " + (error ? error.message() : "the file is larger than the limit of 1 GiB"));
    }
    std::string bytes(size, '\0');
    if (!std::ifstream{path, std::ios::binary}.read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw Error(Error::Code::Unreadable, path.string() + ": the file cannot be read");
    }
    return Pack{std::move(bytes)};
}

void Pack::verifyBuffer() const {
    const std::string_view packBytes = *bytes_;
    if (packBytes.size() < 2 * sizeof(flatbuffers::uoffset_t) + kChecksumBytes ||
        !schema::PackBufferHasIdentifier(packBytes.data())) {
        throw Error(Error::Code::NotAPack, "this is not an Easel pack");
    }
    const std::string_view body = packBytes.substr(0, packBytes.size() - kChecksumBytes);
    checkIntegrity(packBytes.size() <= kMaxBytes && packBytes.ends_with(computeChecksum(body)), "its checksum");
    constexpr flatbuffers::uoffset_t maxTableDepth = 16;
    // Tables may overlap in the buffer, so without a limit a small file could contain an excessive number of them.
    flatbuffers::Verifier verifier{reinterpret_cast<const std::uint8_t*>(body.data()), body.size(), maxTableDepth,
                                   static_cast<flatbuffers::uoffset_t>(body.size() / sizeof(flatbuffers::uoffset_t))};
    checkIntegrity(schema::VerifyPackBuffer(verifier), "its structure");
}

void Pack::resolveTypes() {
    for (const schema::Type* storedType : *root_->types()) {
        const std::string name = storedType->name()->str();
        ResolvedType& resolvedType = types_.emplace_back();
        resolvedType.type =
            name == RectTransform::staticType().name() ? &RectTransform::staticType() : findComponentType(name);
        if (resolvedType.type == nullptr) {
            skipped_.push_back(name);
            continue;
        }
        for (const schema::Property* property : *storedType->properties()) {
            const auto match =
                std::ranges::find(resolvedType.type->properties(), property->name()->string_view(), &Property::name);
            const bool isSupported =
                match != resolvedType.type->properties().end() && toSchemaKind((*match)->kind) == property->kind();
            resolvedType.properties.push_back(isSupported ? *match : nullptr);
            if (!isSupported) {
                skipped_.push_back(name + "." + property->name()->str());
            }
        }
    }
}

void Pack::checkNodes() const {
    checkIntegrity(root_->nodes()->size() <= kMaxNodes, "more nodes than the limit of 2,000,000");
    std::vector<int> depths{0};
    std::size_t objectCount = 0;
    for (const schema::Node* node : *root_->nodes()) {
        checkIntegrity(node->parent_1() < depths.size() && node->name() < root_->strings()->size(), "a node");
        depths.push_back(depths[node->parent_1()] + 1);
        checkIntegrity(depths.back() <= Hierarchy::kMaxDepth, "nodes nested deeper than the limit of 1,000 levels");
        objectCount += node->objects();
    }
    checkIntegrity(objectCount == root_->objects()->size(), "its components");
    const auto& values = *root_->values();
    flatbuffers::uoffset_t valueIndex = 0;
    std::size_t nestedCount = 0;
    for (const schema::Object* object : *root_->objects()) {
        checkIntegrity(object->type() < types_.size() && object->values() <= values.size() - valueIndex, "a component");
        const ResolvedType& resolvedType = types_[object->type()];
        for (const auto end = valueIndex + object->values(); valueIndex < end; ++valueIndex) {
            const schema::Value& storedValue = *values.Get(valueIndex);
            checkIntegrity(resolvedType.type == nullptr || storedValue.property() < resolvedType.properties.size(),
                           "a property");
            if (const Property* property =
                    resolvedType.type != nullptr ? resolvedType.properties[storedValue.property()] : nullptr) {
                checkValue(*property, storedValue, nestedCount);
            }
        }
    }
}

template <class Visitor>
void Pack::visitNestedValues(const Property& property, const schema::Value& storedValue, const Visitor& visitor) const {
    for (std::uint32_t index = 0; index < storedValue.words()->Get(1); ++index) {
        const schema::NestedValue& nestedValue = *root_->nested_values()->Get(storedValue.words()->Get(0) + index);
        checkIntegrity(nestedValue.value().property() < root_->strings()->size(), "a nested value");
        const auto child =
            property.kind == ValueKind::List
                ? property.children.begin()
                : std::ranges::find(property.children,
                                    root_->strings()->Get(nestedValue.value().property())->string_view(),
                                    &Property::name);
        if (child != property.children.end() && toSchemaKind(child->kind) == nestedValue.kind()) {
            visitor(*child, nestedValue.value());
        }
    }
}

void Pack::checkValue(const Property& property, const schema::Value& storedValue, std::size_t& nestedCount) const {
    std::size_t indexLimit = 0;
    switch (toSchemaKind(property.kind)) {
    case schema::Kind::List:
    case schema::Kind::Struct: {
        // Each nested value has one owner. Otherwise overlapping ranges could make a small pack expand exponentially.
        const std::size_t storedCount = flatbuffers::VectorLength(root_->nested_values());
        const std::size_t count = storedValue.words()->Get(1);
        nestedCount += count;
        checkIntegrity(storedValue.words()->Get(0) + count <= storedCount && nestedCount <= storedCount, "a list");
        visitNestedValues(property, storedValue, [&](const Property& child, const schema::Value& nestedValue) {
            checkValue(child, nestedValue, nestedCount);
        });
        return;
    }
    case schema::Kind::Float:
    case schema::Kind::Floats:
        for (const std::uint32_t word : *storedValue.words()) {
            checkIntegrity(std::isfinite(std::bit_cast<float>(word)), "a number");
        }
        return;
    case schema::Kind::String: indexLimit = root_->strings()->size(); break;
    case schema::Kind::Options: indexLimit = root_->options()->size(); break;
    case schema::Kind::Sprite: indexLimit = sprites_.size(); break;
    case schema::Kind::Texture: indexLimit = textures_.size(); break;
    case schema::Kind::Font: indexLimit = fonts_.size(); break;
    case schema::Kind::Material: indexLimit = materials_.size(); break;
    case schema::Kind::Node: indexLimit = root_->nodes()->size() + std::size_t{1}; break;
    default: return;
    }
    checkIntegrity(storedValue.words()->Get(0) < indexLimit, "a reference");
}

Value Pack::decodeValue(const Property& property, const schema::Value& storedValue,
                        std::span<const NodeId> handles) const {
    const std::uint32_t word = storedValue.words()->Get(0);
    switch (property.kind) {
    case ValueKind::Bool: return word != 0;
    case ValueKind::Int:
    case ValueKind::Flags: return std::bit_cast<int>(word);
    case ValueKind::Choice: return property.fromFileNumber(std::bit_cast<int>(word));
    case ValueKind::Float: return std::bit_cast<float>(word);
    case ValueKind::Vector2: return decodeVector<Vec2>(storedValue);
    case ValueKind::Vector3: return decodeVector<Vec3>(storedValue);
    case ValueKind::Padding: return decodeVector<RectOffset>(storedValue);
    case ValueKind::String: return root_->strings()->Get(word)->str();
    case ValueKind::Sprite: return sprites_[word];
    case ValueKind::Texture: return textures_[word];
    case ValueKind::Font: return fonts_[word];
    case ValueKind::Material: return materials_[word];
    case ValueKind::Node: return word == 0 ? NodeId::None : handles[word - 1];
    case ValueKind::Options: {
        OptionList options;
        for (const schema::Option* option : *root_->options()->Get(word)->items()) {
            options.push_back({option->text()->str(), sprites_[option->sprite_1()]});
        }
        return options;
    }
    case ValueKind::List: {
        ValueList list;
        visitNestedValues(property, storedValue, [&](const Property& child, const schema::Value& nestedValue) {
            list.elements.push_back({decodeValue(child, nestedValue, handles)});
        });
        return list;
    }
    case ValueKind::Struct: {
        auto structValue = std::get<ValueStruct>(property.createZeroValue());
        visitNestedValues(property, storedValue, [&](const Property& child, const schema::Value& nestedValue) {
            structValue.members[static_cast<std::size_t>(&child - property.children.data())].value =
                decodeValue(child, nestedValue, handles);
        });
        return structValue;
    }
    default: return decodeVector<Vec4>(storedValue);
    }
}

void Pack::writeValue(Object& object, const Property& property, const schema::Value& storedValue,
                      std::span<const NodeId> handles) const {
    // libstdc++ destroys a variant of more than 11 alternatives through an indirect call, which costs a tenth of the
    // load time. The kinds before String own nothing, so they need not be destroyed.
    alignas(Value) std::array<std::byte, sizeof(Value)> storage; // NOLINT(*-member-init)
    const auto* value = new (storage.data()) Value(decodeValue(property, storedValue, handles));
    const std::unique_ptr<const Value, decltype([](const Value* owner) { owner->~Value(); })> guard{
        property.kind >= ValueKind::String ? value : nullptr};
    property.write(object, *value);
}

void Pack::forEachNode(const Hierarchy& tree, NodeId parent, const std::function<void(PackedNode&)>& visitor) const {
    const std::vector<NodeId> handles = tree.peekNextHandles(root_->nodes()->size());
    auto object = root_->objects()->begin();
    flatbuffers::uoffset_t nextValue = 0;
    const ObjectType* rectType = &RectTransform::staticType();
    const ObjectType* textMeshProType = &TextMeshProUGUI::staticType();
    const auto& values = *root_->values();
    PackedNode node;
    for (const schema::Node* storedNode : *root_->nodes()) {
        node.id = storedNode->id();
        node.parent = storedNode->parent_1() == 0 ? parent : handles[storedNode->parent_1() - 1];
        node.gameObject.name = root_->strings()->Get(storedNode->name())->string_view();
        node.gameObject.active = storedNode->active();
        node.rect = {.isPlainTransform = storedNode->plain()};
        node.components.clear();
        for (std::uint32_t count = storedNode->objects(); count > 0; --count, ++object) {
            const ResolvedType& resolvedType = types_[object->type()];
            const flatbuffers::uoffset_t firstValue = std::exchange(nextValue, nextValue + object->values());
            if (resolvedType.type == nullptr) {
                continue;
            }
            Object* target = &node.rect;
            if (resolvedType.type != rectType) {
                target = node.components.emplace_back(resolvedType.type->create()).get();
            }
            if (resolvedType.type == textMeshProType) {
                static_cast<TextMeshProUGUI*>(target)->enableKerning = !object->without_kerning();
            }
            for (auto index = firstValue; index < nextValue; ++index) {
                const schema::Value& value = *values.Get(index);
                if (const Property* property = resolvedType.properties[value.property()]) {
                    writeValue(*target, *property, value, handles);
                }
            }
        }
        visitor(node);
    }
}

SceneSettings Pack::mergeProjectSettings(SceneSettings settings) const {
    settings.linearColorSpace = root_->linear_color_space();
    settings.layoutGroupsReportMaxSize = root_->groups_offer_maximums();
    settings.sortingLayers.assign(root_->sorting_layers()->begin(), root_->sorting_layers()->end());
    return settings;
}

std::vector<NodeId> Pack::instantiate(Scene& scene, NodeId parent) const {
    scene.setSettings(mergeProjectSettings(scene.settings()));
    for (flatbuffers::uoffset_t style = 0; style < std::min(root_->built_in_faces_1()->size(), 4U); ++style) {
        if (const FontData& data = fontFiles_[root_->built_in_faces_1()->Get(style)]) {
            scene.textSystem().setBuiltInFace(style % 2 != 0, style >= 2, data);
        }
    }
    // Reserving for each of many small packs would reallocate the scene every time, so only a large pack reserves.
    if (root_->nodes()->size() > scene.tree().size()) {
        scene.reserve(scene.tree().size() + root_->nodes()->size());
    }
    std::vector<NodeId> roots;
    forEachNode(scene.tree(), parent, [&](PackedNode& node) {
        const NodeId createdNode = scene.createNode(node.parent, std::move(node.gameObject), node.rect);
        for (std::unique_ptr<Component>& component : node.components) {
            scene.addComponent(createdNode, std::move(component));
        }
        if (node.parent == parent) {
            roots.push_back(createdNode);
        }
    });
    return roots;
}

std::shared_ptr<const Sprite> Pack::sprite(std::string_view name) const {
    const auto match =
        std::ranges::find_if(sprites_, [&](const auto& candidate) { return candidate && candidate->name == name; });
    return match != sprites_.end() ? *match : nullptr;
}

Vec2 Pack::toSourceUv(const Sprite& sprite, Vec2 uv) const {
    const auto source = sourceBoundsBySprite_.find(&sprite);
    return source != sourceBoundsBySprite_.end()
               ? (uv * sprite.texture->size() - source->second.low) / source->second.size()
               : uv;
}

} // namespace easel::pack
