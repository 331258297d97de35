function love.conf(settings)
    for name in pairs(settings.modules) do
        settings.modules[name] = name == "physics"
    end
end

-- LÖVE's own handler would wait for someone to close a window.
function love.errorhandler(message)
    io.stderr:write(debug.traceback(tostring(message)), "\n")
    os.exit(1)
end
