#include "runtime/base/hierarchy_impl.h"

namespace easel {

template class BasicHierarchy<NodeId>;

} // namespace easel
