#pragma once

#include "formats/unity/project/project.h"
#include "runtime/text/text_resources.h"

namespace easel::unity {

/// Returns the TextMeshPro settings and assets of `project`, keyed by GUID. Nothing is read until it is requested.
std::shared_ptr<const TextResources> createTextResources(std::shared_ptr<Project> project);

} // namespace easel::unity
