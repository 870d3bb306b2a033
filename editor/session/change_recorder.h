#pragma once

#include "document/document.h"
#include "session/change_event.h"

namespace easel::editor {

/// Accumulates the types of the changes of a document, which must outlive it.
class ChangeRecorder final : private DocumentListener {
public:
    explicit ChangeRecorder(Document& document) : document_(document) { document.addListener(*this); }
    ~ChangeRecorder() override { document_.removeListener(*this); }
    ChangeRecorder(const ChangeRecorder&) = delete;
    ChangeRecorder& operator=(const ChangeRecorder&) = delete;

    /// Returns the types since the last call.
    ChangeTypes takeTypes() { return std::exchange(types_, {}); }

private:
    void onValueChanged(const PropertyRef& /*target*/) override { types_ |= ChangeType::Properties; }
    void onMoved(DocumentNodeId /*node*/) override { types_ |= ChangeType::Structure; }
    void onInserted(DocumentNodeId /*node*/) override { types_ |= ChangeType::Structure; }
    void onRemoved(DocumentNodeId /*node*/) override { types_ |= ChangeType::Structure; }
    void onComponentAdded(DocumentNodeId /*node*/, std::size_t /*index*/) override { types_ |= ChangeType::Structure; }
    void onComponentRemoving(DocumentNodeId /*node*/, std::size_t /*index*/) override {
        types_ |= ChangeType::Structure;
    }
    void onIdentityChanged(DocumentNodeId /*node*/) override { types_ |= ChangeType::Structure; }

    Document& document_;
    ChangeTypes types_;
};

} // namespace easel::editor
