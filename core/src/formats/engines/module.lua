-- Colliders exported by Graze. It needs Lua 5.1 or later; only `attach` and `new_body` need LÖVE.
--
-- Units are pixels, y grows down, angles are degrees, clockwise on screen, and frames count from 0.
-- The functions take a sprite: any table with these fields, of which only the first is needed.
--   asset             a key of `assets`, or an asset itself
--   x, y              where the asset's pivot is
--   flip_x, flip_y, scale, rotation
--   animation, time   an animation's name, and the seconds since it began; or else
--   frame

local M = {layers = {}, ignore = {}, assets = {}, sprites = {}, properties = {}}

local TOUCH = 1e-6 -- An overlap no deeper than this is only a touch.
local SLACK = 1e-6 -- Milliseconds. Durations such as 16.666... do not add up exactly.

local function asset_of(asset)
    if type(asset) == "table" then
        return asset
    end
    return M.assets[asset] or error("there is no asset named " .. tostring(asset), 0)
end

-- Frames

--- The frame that an animation shows after so many seconds, and whether it has ended.
function M.frame_at(asset, name, seconds)
    asset = asset_of(asset)
    local animation = asset.animations[name] or error(asset.name .. " has no animation named " .. tostring(name), 0)
    local time = math.max(seconds * 1000, 0) + SLACK
    if animation.milliseconds and time >= animation.milliseconds then
        return animation.held, true
    end
    local period = 0
    for _, frame in ipairs(animation.frames) do
        period = period + asset.frames[frame + 1].milliseconds
    end
    time = math.fmod(time, period)
    local passed = 0
    for _, frame in ipairs(animation.frames) do
        passed = passed + asset.frames[frame + 1].milliseconds
        if time < passed then
            return frame, false
        end
    end
end

--- The sprite's present frame, with its `index` and its `source` in the image.
function M.frame(sprite)
    local asset = asset_of(sprite.asset)
    local index = sprite.animation and M.frame_at(asset, sprite.animation, sprite.time or 0) or sprite.frame or 0
    return asset.frames[index + 1] or error(asset.name .. " has no frame " .. tostring(index), 0)
end

-- Placing

local QUARTERS = {[0] = {1, 0}, {0, 1}, {-1, 0}, {0, -1}}

--- A function that takes a point of the asset to its place in the world.
local function placement_of(sprite)
    local degrees, scale = sprite.rotation or 0, sprite.scale or 1
    local axis = QUARTERS[degrees % 360 / 90] or {math.cos(math.rad(degrees)), math.sin(math.rad(degrees))}
    local scale_x, scale_y = sprite.flip_x and -scale or scale, sprite.flip_y and -scale or scale
    local pivot_x, pivot_y = sprite.x or 0, sprite.y or 0
    return function(x, y)
        x, y = x * scale_x, y * scale_y
        return pivot_x + x * axis[1] - y * axis[2], pivot_y + x * axis[2] + y * axis[1]
    end
end

local function copy_of(original)
    local copy = {}
    for key, value in pairs(original) do
        copy[key] = value
    end
    return copy
end

local function placed_points(points, place, reversed)
    local placed = {}
    for i = 1, #points, 2 do
        local from = reversed and #points - i or i
        placed[i], placed[i + 1] = place(points[from], points[from + 1])
    end
    return placed
end

--- The colliders of the sprite's present frame where they are in the world: all, or those of one layer.
-- `points` is x, y, x, y... of a circle's center, a capsule's ends, a polyline, or the corners of a rect or a polygon,
-- clockwise. `pieces` are convex lists of that kind which, grown by `radius`, make up the collider. Those
-- of a level's outline reach into the ground behind it.
function M.colliders(sprite, layer)
    local asset, place, result = asset_of(sprite.asset), placement_of(sprite), {}
    local mirrored = not sprite.flip_x ~= not sprite.flip_y
    for _, index in ipairs(M.frame(sprite).colliders) do
        local original = asset.colliders[index + 1]
        if layer == nil or original.layer == layer then
            local collider = copy_of(original)
            local reversed = mirrored and (original.type == "rect" or original.type == "polygon")
            collider.radius = original.radius * (sprite.scale or 1)
            collider.points = placed_points(original.points, place, reversed)
            collider.pieces = {}
            for i, piece in ipairs(original.pieces) do
                collider.pieces[i] = placed_points(piece, place, reversed)
            end
            result[#result + 1] = collider
        end
    end
    return result
end

--- The named points of the sprite's present frame where they are in the world.
function M.points(sprite)
    local asset, place, result = asset_of(sprite.asset), placement_of(sprite), {}
    for i, index in ipairs(M.frame(sprite).points) do
        local point = copy_of(asset.points[index + 1])
        point.x, point.y = place(point.x, point.y)
        result[i] = point
    end
    return result
end

--- The point of that name, or nil if the present frame has none.
function M.point(sprite, name)
    for _, point in ipairs(M.points(sprite)) do
        if point.name == name then
            return point
        end
    end
end

-- Hits

--- Whether the scene lets two layers hit.
function M.can_hit(layer_a, layer_b)
    return not (M.ignore[layer_a] and M.ignore[layer_a][layer_b])
end

local function span_of(points, x, y)
    local low, high = math.huge, -math.huge
    for i = 1, #points, 2 do
        local along = points[i] * x + points[i + 1] * y
        low, high = math.min(low, along), math.max(high, along)
    end
    return low, high
end

local function gap_along(a, b, x, y)
    local low_a, high_a = span_of(a, x, y)
    local low_b, high_b = span_of(b, x, y)
    return math.max(low_a - high_b, low_b - high_a)
end

local function near(a, b, reach)
    return gap_along(a, b, 1, 0) < reach and gap_along(a, b, 0, 1) < reach
end

--- The widest gap across a side of `a`, or nil if it has none, and the least distance from a side to a point of `b`.
local function measure(a, b)
    local gap, distance = nil, math.huge
    for i = 1, #a, 2 do
        local before = i == 1 and #a - 1 or i - 2
        local x, y = a[before] - a[i], a[before + 1] - a[i + 1]
        local length = math.sqrt(x * x + y * y)
        if length > 0 then
            x, y = x / length, y / length
            gap = math.max(gap or -math.huge, gap_along(a, b, -y, x))
        end
        for j = 1, #b, 2 do
            local to_x, to_y = b[j] - a[i], b[j + 1] - a[i + 1]
            local along = math.max(0, math.min(length, to_x * x + to_y * y))
            distance = math.min(distance, math.sqrt((to_x - along * x) ^ 2 + (to_y - along * y) ^ 2))
        end
    end
    return gap, distance
end

--- The distance between two convex pieces, or minus the depth of their overlap.
local function separation(a, b)
    local gap_a, distance_a = measure(a, b)
    local gap_b, distance_b = measure(b, a)
    local gap = math.max(gap_a or gap_b or 0, gap_b or gap_a or 0)
    return gap < -TOUCH and gap or math.min(distance_a, distance_b)
end

--- Whether two placed colliders overlap. To touch is not to overlap.
function M.overlap(a, b)
    local reach = a.radius + b.radius
    if near(a.points, b.points, reach) then
        for _, piece_a in ipairs(a.pieces) do
            for _, piece_b in ipairs(b.pieces) do
                if near(piece_a, piece_b, reach) and separation(piece_a, piece_b) < reach - TOUCH then
                    return true
                end
            end
        end
    end
    return false
end

--- The pairs {collider of a, collider of b} that hit: all, or those of the given layers.
function M.hits(a, b, layer_a, layer_b)
    local result, others = {}, M.colliders(b, layer_b)
    for _, collider in ipairs(M.colliders(a, layer_a)) do
        for _, other in ipairs(others) do
            if M.can_hit(collider.layer, other.layer) and M.overlap(collider, other) then
                result[#result + 1] = {collider, other}
            end
        end
    end
    return result
end

-- love.physics

--- Box2D refuses neighbors in a chain that are within 5 mm of each other.
local function chain_shape(points)
    local least, kept = 0.006 * love.physics.getMeter(), {points[1], points[2]}
    local function is_far(x, y)
        return (x - kept[#kept - 1]) ^ 2 + (y - kept[#kept]) ^ 2 > least ^ 2
    end
    for i = 3, #points, 2 do
        if is_far(points[i], points[i + 1]) then
            kept[#kept + 1], kept[#kept + 2] = points[i], points[i + 1]
        end
    end
    local loop = false
    while #kept >= 8 and not is_far(kept[1], kept[2]) do
        loop, kept[#kept], kept[#kept - 1] = true, nil, nil
    end
    return #kept > 2 and love.physics.newChainShape(loop, kept) or love.physics.newCircleShape(kept[1], kept[2], least)
end

--- A piece that is too thin for Box2D becomes a line.
local function polygon_shape(points)
    local fits, shape = pcall(love.physics.newPolygonShape, points)
    return fits and shape or chain_shape(points)
end

local function place_key(points, i)
    return points[i] .. " " .. points[i + 1]
end

--- The points of the open polylines, by where they start and by where they end.
local function line_ends(colliders)
    local ends = {first = {}, last = {}}
    for _, collider in ipairs(colliders) do
        local points = collider.points
        if collider.type == "polyline" and place_key(points, 1) ~= place_key(points, #points - 1) then
            ends.first[place_key(points, 1)], ends.last[place_key(points, #points - 1)] = points, points
        end
    end
    return ends
end

--- A chain that knows where the line goes on, so that nothing catches on the joint.
local function joined_chain(points, ends)
    local shape = chain_shape(points)
    local before, after = ends.last[place_key(points, 1)], ends.first[place_key(points, #points - 1)]
    if before and shape:getType() == "chain" then
        shape:setPreviousVertex(before[#before - 3], before[#before - 2])
    end
    if after and shape:getType() == "chain" then
        shape:setNextVertex(after[3], after[4])
    end
    return shape
end

local function shapes_of(collider, ends)
    local points, radius, shapes = collider.points, collider.radius, {}
    if collider.type == "polyline" then
        shapes[1] = joined_chain(points, ends)
    elseif collider.type == "circle" then
        shapes[1] = love.physics.newCircleShape(points[1], points[2], radius)
    elseif collider.type == "capsule" then
        local x1, y1, x2, y2 = points[1], points[2], points[3], points[4]
        local share = radius / math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)
        local x, y = (y1 - y2) * share, (x2 - x1) * share
        shapes[1] = love.physics.newCircleShape(x1, y1, radius)
        shapes[2] = love.physics.newCircleShape(x2, y2, radius)
        shapes[3] = polygon_shape({x1 + x, y1 + y, x1 - x, y1 - y, x2 - x, y2 - y, x2 + x, y2 + y})
    else
        for i, piece in ipairs(collider.pieces) do
            shapes[i] = polygon_shape(piece)
        end
    end
    return shapes
end

local function add_fixtures(body, collider, ends)
    local layer = M.layers[collider.layer] or error("there is no layer named " .. collider.layer, 0)
    for _, shape in ipairs(shapes_of(collider, ends)) do
        local fixture = love.physics.newFixture(body, shape, collider.density or (layer.sensor and 0 or 1))
        fixture:setSensor(layer.sensor)
        fixture:setFilterData(layer.category, layer.mask, 0)
        fixture:setFriction(collider.friction or fixture:getFriction())
        fixture:setRestitution(collider.restitution or fixture:getRestitution())
        fixture:setUserData(collider)
    end
end

--- The collider that a fixture stands for, or nil if the `attach` of no export made it.
function M.collider_of(fixture)
    local data = fixture:getUserData()
    return type(data) == "table" and data.attached_as and data or nil
end

--- Gives the body the colliders of the sprite's present frame, with the pivot at the body's origin. The body has a
-- place and an angle of its own, so the sprite's do not count. Call it again at any time: it replaces what it attached
-- before, and leaves the fixtures that have not changed.
function M.attach(body, sprite)
    local asset, scale = asset_of(sprite.asset), sprite.scale or 1
    local pose = {asset = asset, frame = M.frame(sprite).index, flip_x = sprite.flip_x, flip_y = sprite.flip_y,
                  scale = scale}
    local key = ("%s %.17g %.17g"):format(tostring(asset), sprite.flip_x and -scale or scale,
                                          sprite.flip_y and -scale or scale)
    local colliders, wanted, kept = M.colliders(pose), {}, {}
    for _, collider in ipairs(colliders) do
        wanted[collider.index] = true
    end
    for _, fixture in ipairs(body:getFixtures()) do
        local old = M.collider_of(fixture)
        if old and old.attached_as == key and wanted[old.index] then
            kept[old.index] = true
        elseif old then
            fixture:destroy()
            body:setAwake(true)
        end
    end
    local ends = line_ends(colliders)
    for _, collider in ipairs(colliders) do
        if not kept[collider.index] then
            collider.attached_as = key
            add_fixtures(body, collider, ends)
            body:setAwake(true) -- Or a blow of one who stands still meets nothing.
        end
    end
end

--- A body at the sprite's place, with its colliders. `kind` is "static", "rigid", "character", which never turns, or
-- "area", which never falls. By default it is the asset's `body`, or else "static".
function M.new_body(world, sprite, kind)
    kind = kind or asset_of(sprite.asset).body or "static"
    if kind ~= "static" and kind ~= "rigid" and kind ~= "character" and kind ~= "area" then
        error("a body is static, rigid, character or area, not " .. tostring(kind), 0)
    end
    local body = love.physics.newBody(world, sprite.x or 0, sprite.y or 0, kind == "static" and "static" or "dynamic")
    body:setAngle(math.rad(sprite.rotation or 0))
    body:setFixedRotation(kind == "character")
    if kind == "area" then
        -- Box2D looks for no contacts between bodies that are all asleep.
        body:setSleepingAllowed(false)
        body:setGravityScale(0)
    end
    M.attach(body, sprite)
    return body
end

--- Whether `fixture` is one-way, and `other` has not come down on it from above. The normal is (x, y) from `fixture`.
local function lets_through(fixture, other, contact, x, y)
    local collider = M.collider_of(fixture)
    if not (collider and collider.one_way) then
        return false
    end
    local own_x, own_y = fixture:getBody():getLinearVelocity()
    local other_x, other_y = other:getBody():getLinearVelocity()
    local closing = (own_x - other_x) * x + (own_y - other_y) * y
    -- The contact lies halfway into the overlap. What is in deeper than it can have come in a step was there before.
    local x1, y1, x2, y2 = contact:getPositions()
    local reach = 1 + closing / 60
    return y > -0.5 or closing < -1 or other:testPoint((x1 + (x2 or x1)) / 2 - x * reach,
                                                       (y1 + (y2 or y1)) / 2 - y * reach)
end

--- The world's `preSolve` callback for one-way colliders: they stop only what comes down on them from above.
function M.pre_solve(a, b, contact)
    local x, y = contact:getNormal()
    if lets_through(a, b, contact, x, y) or lets_through(b, a, contact, -x, -y) then
        contact:setEnabled(false)
    end
end

-- The data

local function default(row, key, value)
    if row[key] == nil then
        row[key] = value
    end
end

local function append(list, row)
    default(row, "properties", {})
    list[#list + 1] = row
end

local function pieces_of(collider)
    local points, pieces = collider.points, {}
    if collider.type ~= "polyline" then
        return {points}
    end
    for i = 1, #points - 2, 2 do
        pieces[#pieces + 1] = {points[i], points[i + 1], points[i + 2], points[i + 3]}
    end
    return pieces
end

local adders, latest = {}, nil -- What follows an asset belongs to it.

function adders.scene(row)
    M.properties = row.properties
end

function adders.layer(row)
    M.layers[row.name] = row
end

function adders.ignore(pair)
    for i, layer in ipairs(pair) do
        default(M.ignore, layer, {})
        M.ignore[layer][pair[3 - i]] = true
    end
end

function adders.asset(row)
    row.animations, row.colliders, row.points, row.frames = {}, {}, {}, {}
    default(row, "stretch", {1, 1})
    default(row, "properties", {})
    M.assets[row.name], latest = row, row
end

function adders.animation(row)
    default(row, "properties", {})
    latest.animations[row.name] = row
end

function adders.collider(row)
    default(row, "name", "")
    default(row, "radius", 0)
    default(row, "one_way", false)
    default(row, "pieces", pieces_of(row))
    append(latest.colliders, row)
end

function adders.point(row)
    append(latest.points, row)
end

function adders.frame(row)
    default(row, "points", {})
    if row.source then
        default(row.source, "offset", {0, 0})
    end
    latest.frames[row.index + 1] = row
end

function adders.sprite(row)
    append(M.sprites, row)
end

--- The data comes in parts, because LuaJIT allows one function only 65,536 constants.
local function define(part)
    part(adders)
end

define(function() end)

return M
