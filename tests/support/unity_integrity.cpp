#include "support/unity_integrity.h"

#include <algorithm>
#include <format>
#include <map>
#include <sstream>
#include <vector>

namespace easel::test {
namespace {

struct Block {
    std::string type;
    bool stripped = false;
    /// The local file ids referenced by each key. The ids of list items are stored under the key of the list.
    std::map<std::string, std::vector<std::string>> ids;
    std::string rootOrder;
    bool hasAddedObjectList = false;

    std::string getFirstId(const std::string& key, const std::string& legacyKey = {}) const {
        const auto it = ids.contains(key) ? ids.find(key) : ids.find(legacyKey);
        return it != ids.end() ? it->second.front() : "";
    }
    std::vector<std::string> getIds(const std::string& key) const {
        return ids.contains(key) ? ids.at(key) : std::vector<std::string>{};
    }
};

class IntegrityChecker {
public:
    explicit IntegrityChecker(std::string text) {
        std::erase(text, '\r');
        std::istringstream lines{text};
        for (std::string line; std::getline(lines, line);) {
            parseLine(line);
        }
        for (const auto& [id, block] : blocks_) {
            checkReferences(id, block);
            checkComponents(id, block);
            checkChildren(id, block);
        }
        for (const auto& [id, block] : blocks_) {
            checkParent(id, block);
        }
    }

    std::set<std::string> errors;

private:
    void parseLine(const std::string& line) {
        if (line.starts_with("--- !u!")) {
            const std::size_t start = line.find('&') + 1;
            const std::string id = line.substr(start, line.find(' ', start) - start);
            reportErrorIf(blocks_.contains(id), "file id {} is duplicated", id);
            currentBlock_ = &blocks_[id];
            currentBlock_->stripped = line.ends_with(" stripped");
        } else if (currentBlock_ != nullptr && currentBlock_->type.empty()) {
            currentBlock_->type = line;
        } else if (const std::size_t start = line.find_first_not_of(' ');
                   currentBlock_ != nullptr && start != std::string::npos) {
            parseField(line.substr(start));
        }
    }

    void parseField(const std::string& field) {
        const std::string value = field.substr(std::min(field.find(": ") + 2, field.size()));
        if (!field.starts_with("- ")) {
            key_ = field.substr(0, field.find(':'));
        }
        if (key_ == "m_RootOrder" || (key_ == "value" && wasRootOrder_)) {
            currentBlock_->rootOrder = value;
        }
        wasRootOrder_ = field == "propertyPath: m_RootOrder";
        currentBlock_->hasAddedObjectList = currentBlock_->hasAddedObjectList || key_ == "m_AddedGameObjects";
        const std::size_t referenceOffset = field.find("{fileID: ");
        if (referenceOffset != std::string::npos && field.find(',', referenceOffset) == std::string::npos &&
            field.ends_with('}')) {
            currentBlock_->ids[key_].push_back(field.substr(referenceOffset + 9, field.size() - referenceOffset - 10));
        }
    }

    template <class... Arguments>
    void reportErrorIf(bool condition, std::format_string<const Arguments&...> message, const Arguments&... arguments) {
        if (condition) {
            errors.insert(std::format(message, arguments...));
        }
    }

    const Block& getBlock(const std::string& id) const {
        static const Block emptyBlock;
        return blocks_.contains(id) ? blocks_.at(id) : emptyBlock;
    }
    /// Returns the id of the block that stores the parent of object `id`: its PrefabInstance if it is stripped,
    /// otherwise `id` itself.
    std::string getPlacementBlockId(const std::string& id) const {
        return getBlock(id).stripped ? getBlock(id).getFirstId("m_PrefabInstance", "m_PrefabInternal") : id;
    }
    std::string getParentId(const std::string& id) const {
        return getBlock(getPlacementBlockId(id)).getFirstId("m_Father", "m_TransformParent");
    }

    void checkReferences(const std::string& id, const Block& block) {
        for (const auto& [key, targets] : block.ids) {
            for (const std::string& target : targets) {
                reportErrorIf(target != "0" && !blocks_.contains(target), "file id {} is referenced but not defined",
                              target);
            }
        }
        reportErrorIf(block.stripped && !getBlock(getPlacementBlockId(id)).type.starts_with("Prefab"),
                      "stripped block {} has no prefab instance", id);
        for (const std::string& addedId : block.getIds("addedObject")) {
            const std::string ownerId =
                getParentId(addedId).empty() ? getBlock(addedId).getFirstId("m_GameObject") : getParentId(addedId);
            reportErrorIf(!getBlock(ownerId).stripped || getPlacementBlockId(ownerId) != id,
                          "added object {} does not belong to instance {}", addedId, id);
        }
    }

    void checkComponents(const std::string& id, const Block& block) {
        const std::vector<std::string> components = block.getIds("m_Component");
        for (const std::string& component : components) {
            reportErrorIf(
                getBlock(component).getFirstId("m_GameObject") != id || std::ranges::count(components, component) != 1,
                "block {} has an invalid or duplicate entry for {}", id, component);
        }
        reportErrorIf(block.type == "GameObject:" && !block.stripped &&
                          (components.empty() || !getBlock(components.front()).type.ends_with("Transform:")),
                      "the first component of GameObject {} is not a transform", id);
        if (const std::string ownerId = block.stripped ? "" : block.getFirstId("m_GameObject");
            !ownerId.empty() && ownerId != "0") {
            const Block& ownerBlock = getBlock(getPlacementBlockId(ownerId));
            const std::vector<std::string> listedIds =
                ownerBlock.getIds(getBlock(ownerId).stripped ? "addedObject" : "m_Component");
            reportErrorIf((!getBlock(ownerId).stripped || ownerBlock.hasAddedObjectList) &&
                              std::ranges::count(listedIds, id) != 1,
                          "component {} is not listed exactly once by GameObject {}", id, ownerId);
        }
    }

    void checkChildren(const std::string& id, const Block& block) {
        const bool isScene = block.type == "SceneRoots:";
        hasSceneRoots_ = hasSceneRoots_ || isScene;
        int index = 0;
        for (const std::string& child : block.getIds(isScene ? "m_Roots" : "m_Children")) {
            reportErrorIf(getParentId(child) != (isScene ? "0" : id) ||
                              !listedChildIds_.insert(getPlacementBlockId(child)).second,
                          "block {} has an invalid or duplicate entry for {}", id, child);
            const std::string& order = getBlock(getPlacementBlockId(child)).rootOrder;
            reportErrorIf(!order.empty() && !order.starts_with('-') && order != std::to_string(index),
                          "m_RootOrder of {} differs from its sibling index", child);
            ++index;
        }
    }

    void checkParent(const std::string& id, const Block& block) {
        const std::string parent = block.stripped ? "" : getParentId(id);
        if (parent.empty() || (parent == "0" && !hasSceneRoots_)) {
            return;
        }
        if (!getBlock(parent).stripped) {
            reportErrorIf(!listedChildIds_.contains(id), "object {} is missing from the child list of {}", id, parent);
        } else if (const Block& instance = getBlock(getPlacementBlockId(parent)); instance.hasAddedObjectList) {
            const std::vector<std::string> addedIds = instance.getIds("addedObject");
            reportErrorIf(
                std::ranges::count(addedIds, id,
                                   [this](const std::string& addedId) { return getPlacementBlockId(addedId); }) != 1,
                "object {} is not listed exactly once in the added objects of its parent's instance", id);
        }
    }

    std::map<std::string, Block> blocks_;
    Block* currentBlock_ = nullptr;
    std::string key_;
    bool wasRootOrder_ = false;
    bool hasSceneRoots_ = false;
    std::set<std::string> listedChildIds_;
};

} // namespace

std::set<std::string> findIntegrityErrors(const std::string& text) { return IntegrityChecker{text}.errors; }

std::string findNewIntegrityErrors(const std::string& oldText, const std::string& newText) {
    const std::set<std::string> errors = findIntegrityErrors(newText);
    if (errors.empty()) {
        return {};
    }
    const std::set<std::string> existingErrors = findIntegrityErrors(oldText);
    std::string lines;
    for (const std::string& error : errors) {
        lines += existingErrors.contains(error) ? "" : error + "\n";
    }
    return lines;
}

} // namespace easel::test
