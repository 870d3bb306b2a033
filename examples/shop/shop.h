#pragma once

#include "pack/pack.h"

/// Puts the shop's screen in the scene, and makes it work.
void openShop(easel::Scene& scene, const easel::pack::Pack& pack);
