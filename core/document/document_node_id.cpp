#include "document/document_node_id.h"

#include "runtime/base/hierarchy_impl.h"

namespace easel {

template class BasicHierarchy<DocumentNodeId>;

} // namespace easel
