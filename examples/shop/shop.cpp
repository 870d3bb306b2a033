#include "shop.h"

#include <iostream>

#include "runtime/input/button.h"
#include "runtime/scene/paths.h"
#include "runtime/text/text.h"

using namespace easel;

void openShop(Scene& scene, const pack::Pack& pack) {
    pack.instantiate(scene);
    const NodeId list = findPath(scene, "Canvas/Panel/List");
    const NodeId model = findPath(scene, "Row", list);
    Text& purse = componentAt<Text>(scene, "Canvas/Panel/Gold");
    const auto gold = std::make_shared<int>(100);

    for (const auto& [name, price] : {std::pair{"Potion", 15}, {"Shield", 60}, {"Sword", 80}}) {
        const NodeId row = scene.duplicate(model, list);
        componentAt<Text>(scene, "Name", row).set<&Text::text>(name);
        componentAt<Text>(scene, "Buy/Price", row).set<&Text::text>(std::to_string(price));
        componentAt<Button>(scene, "Buy", row).onClick.connect([&purse, gold, item = name, cost = price] {
            if (*gold >= cost) {
                *gold -= cost;
                purse.set<&Text::text>(std::to_string(*gold) + " gold");
                std::cout << "Bought " << item << '\n' << std::flush;
            }
        });
    }
    scene.removeNode(model);
}
