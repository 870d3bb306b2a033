#include "pack/format.h"

#include <zlib.h>

#include "pack/pack.h"

namespace easel::pack {

schema::Kind toSchemaKind(ValueKind kind) {
    switch (kind) {
    case ValueKind::Bool: return schema::Kind::Bool;
    case ValueKind::Int:
    case ValueKind::Choice:
    case ValueKind::Flags: return schema::Kind::Int;
    case ValueKind::Padding: return schema::Kind::Ints;
    case ValueKind::Float: return schema::Kind::Float;
    case ValueKind::String: return schema::Kind::String;
    case ValueKind::Options: return schema::Kind::Options;
    case ValueKind::Sprite: return schema::Kind::Sprite;
    case ValueKind::Texture: return schema::Kind::Texture;
    case ValueKind::Font: return schema::Kind::Font;
    case ValueKind::Material: return schema::Kind::Material;
    case ValueKind::Node: return schema::Kind::Node;
    case ValueKind::List: return schema::Kind::List;
    case ValueKind::Struct: return schema::Kind::Struct;
    default: return schema::Kind::Floats;
    }
}

void throwCorruptionError(const char* location) {
    throw Error(Error::Code::Corrupt, std::string{"the pack is corrupt or truncated ("} + location + ")", location);
}

std::string computeChecksum(std::string_view bytes) {
    const auto checksum =
        static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
    const std::uint32_t littleEndianChecksum = flatbuffers::EndianScalar(checksum);
    return {reinterpret_cast<const char*>(&littleEndianChecksum), kChecksumBytes};
}

} // namespace easel::pack
