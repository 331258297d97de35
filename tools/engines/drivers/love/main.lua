-- Prints what trials.py asks about as JSON or, with the argument "snippet", plays snippet.lua for two seconds.

local function json(value)
    if type(value) == "string" then
        return '"' .. value:gsub('[%c"\\]', function(letter) return ("\\u%04x"):format(letter:byte()) end) .. '"'
    elseif type(value) ~= "table" then
        return tostring(value)
    end
    local items = {}
    for key, item in (#value > 0 and ipairs or pairs)(value) do
        items[#items + 1] = (#value > 0 and "" or json(key) .. ":") .. json(item)
    end
    return (#value > 0 and "[%s]" or "{%s}"):format(table.concat(items, ","))
end

local function hits(module)
    local verdicts = {}
    for i = 1, #module.sprites, 2 do
        verdicts[#verdicts + 1] = #module.hits(module.sprites[i], module.sprites[i + 1]) > 0
    end
    return verdicts
end

local function contacts(module)
    local world, verdicts = love.physics.newWorld(0, 0), {}
    for i, sprite in ipairs(module.sprites) do
        module.new_body(world, sprite, i % 2 == 1 and "static" or "rigid"):setUserData(math.ceil(i / 2))
        verdicts[math.ceil(i / 2)] = false
    end
    world:setCallbacks(function(fixture) verdicts[fixture:getBody():getUserData()] = true end)
    world:update(0)
    return verdicts
end

--- Each module's sprites go into one world, whose callback is only the last module's.
local function drops(...)
    local world, bodies, report = love.physics.newWorld(0, 1000), {}, {}
    for _, module in ipairs({...}) do
        world:setCallbacks(nil, nil, module.pre_solve)
        for _, sprite in ipairs(module.sprites) do
            local body, velocity = module.new_body(world, sprite), sprite.properties.velocity or {0, 0}
            body:setLinearVelocity(velocity[1], velocity[2])
            bodies[sprite.name] = body
            report[sprite.name] = {path = {}, mass = body:getMass() * love.physics.getMeter() ^ 2}
        end
    end
    for step = 1, 90 do
        world:update(1 / 60)
        for name, body in pairs(bodies) do
            report[name].path[step] = {body:getPosition()}
        end
    end
    return report
end

local function changes(module)
    local world, report = love.physics.newWorld(0, 0), {}
    local body = module.new_body(world, module.sprites[1])
    for i, pose in ipairs({{frame = 1}, {frame = 1, flip_x = true}, {frame = 2}, {frame = 0}}) do
        local before, step = {}, {names = {}, kept = 0}
        for _, fixture in ipairs(body:getFixtures()) do
            before[fixture] = true
        end
        pose.asset = "hero"
        body:setAwake(false)
        module.attach(body, pose)
        assert(body:isAwake(), "a body sleeps through a change of its colliders")
        body:applyTorque(1e6)
        world:update(1 / 60)
        for j, fixture in ipairs(body:getFixtures()) do
            step.names[j], step.kept = module.collider_of(fixture).name, step.kept + (before[fixture] and 1 or 0)
        end
        step.angle, report[i] = body:getAngle(), step
    end
    return report
end

local function timing(module)
    local report = {}
    for i, sprite in ipairs(module.sprites) do
        report[i] = {}
        for tick = 1, 200 do
            sprite.time = (sprite.time or 0) + 1 / 60
            report[i][tick] = module.frame(sprite).index
        end
    end
    return report
end

local function text(module)
    local report = {}
    for i, sprite in ipairs(module.sprites) do
        local asset, point = module.assets[sprite.asset], module.point(sprite, sprite.name)
        local collider = module.collider_of(module.new_body(love.physics.newWorld(), sprite):getFixtures()[1])
        report[i] = {
            names = {sprite.name, asset.name, asset.animations[sprite.animation].name, collider.name,
                     module.layers[collider.layer].name, point.name},
            data = {sprite.properties, collider.properties, point.properties},
            point = {point.x, point.y},
        }
    end
    return report
end

function love.run()
    if arg[#arg] == "snippet" then
        require("snippet")
        for _ = 1, 120 do
            love.update(1 / 60)
        end
    else
        local posed, layers, large = require("pairs"), require("layers"), require("large")
        print(json({
            version = table.concat({love.getVersion()}, ".", 1, 2),
            hits = {pairs = hits(posed), layers = hits(layers), touching = hits(require("touching"))},
            contacts = {pairs = contacts(posed), layers = contacts(layers)},
            large = #large.colliders(large.sprites[1]),
            drops = drops(require("drops"), {sprites = {}, pre_solve = layers.pre_solve}),
            level = drops(require("level"), (require("runners"))),
            changes = changes(require("changes")),
            timing = timing(require("timing")),
            text = text(require("text")),
        }))
    end
    return function() return 0 end
end
