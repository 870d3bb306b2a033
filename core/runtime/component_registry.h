// The component types that files, packs, the command line and the inspector can reference by name. The registry is
// shared by the process and is thread-safe.
#pragma once

#include <string_view>
#include <vector>

#include "runtime/scene/component.h"

namespace easel {

/// Registers `type`, which must stay alive until it is unregistered. Call it before loading a pack or a document that
/// uses the type. Registering the same type again does nothing. Throws `std::invalid_argument` if `type` is abstract or
/// another type has its name.
void registerComponentType(const ObjectType& type);

template <std::derived_from<Component> T>
void registerComponentType() {
    registerComponentType(T::staticType());
}

/// Removes `type` from the registry. Existing components of the type are unaffected.
void unregisterComponentType(const ObjectType& type);

/// Returns the built-in types, followed by the registered types in registration order.
std::vector<const ObjectType*> getComponentTypes();
/// Returns `nullptr` if no type has `name`.
const ObjectType* findComponentType(std::string_view name);

} // namespace easel
