# Plays each part of plan.json, and writes what happened to report.json. After `await physics_frame`, the nodes are as
# the last tick left them, and so are the overlaps.
extends SceneTree

var stage: Node2D


func _initialize() -> void:
	var plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://plan.json"))
	var report := {"version": Engine.get_version_info().string}
	for part: String in plan:
		stage = Node2D.new()
		root.add_child(stage)
		await physics_frame
		report[part] = await call(part, plan[part])
		stage.free()
	FileAccess.open("res://report.json", FileAccess.WRITE).store_string(JSON.stringify(report, "", false, true))
	quit()


func place(file: String, at := Vector2.ZERO, script := "") -> Node2D:
	var node: Node2D = load(file).instantiate()
	node.position += at
	if script:
		node.set_script(load(script))
	stage.add_child(node)
	return node


func wait(ticks: int) -> void:
	for tick in ticks:
		await physics_frame


func pairs(file: String) -> Array:
	var sprites := place(file).get_children()
	await wait(3)
	var hits := []
	for i in range(0, sprites.size(), 2):
		hits.append(sprites[i].get_node("default").overlaps_area(sprites[i + 1].get_node("default")))
	return hits


func manual(script: String) -> bool:
	stage.add_child(load(script).new())
	await wait(70)
	return true


# Each bout starts a tick after the one before, so that instances which shared a shape would get it wrong.
func duel(distances: Array) -> Array:
	var bouts := []
	var fighters := []
	for i in distances.size():
		var hero := place("res://hero.tscn", Vector2(0, 200 * i))
		var enemy := place("res://foes/enemy.tscn", Vector2(distances[i], 200 * i))
		enemy.transform.x = Vector2.LEFT
		var bout := {"ticks": [], "entered": 0}
		hero.get_node("hit").area_entered.connect(func(area: Area2D) -> void: bout.entered += int(area.owner == enemy))
		bouts.append(bout)
		fighters.append([hero, enemy])
	for tick in 70:
		for i in range(tick, distances.size() if tick < 20 else 0, 20):
			fighters[i][0].get_node("AnimationPlayer").play("slash")
		await physics_frame
		for i in distances.size():
			var hero: Node2D = fighters[i][0]
			var sword := hero.get_node("hit/sword")
			bouts[i].ticks.append({
				"frame": hero.get_node("Sprite").frame,
				"hit": hero.get_node("hit").overlaps_area(fighters[i][1].get_node("hurt")),
				"data": sword.get_meta("properties"),
				"tip": [hero.get_node("tip").position.x, hero.get_node("tip").position.y, hero.get_node("tip").visible],
			})
	for bout: Dictionary in bouts:
		bout.landed = bout.entered
		bout.off = []
	for animation: String in ["slash", "idle"]:
		for pair: Array in fighters:
			pair[0].get_node("AnimationPlayer").play(animation)
		await wait(10)
		for i in bouts.size():
			bouts[i].off.append(fighters[i][0].get_node("hit/sword").disabled)
	return bouts


func timing(ticks: float) -> Dictionary:
	var sprites := place("res://timing.tscn").get_children()
	var frames := {}
	for tick in int(ticks):
		await physics_frame
		for sprite in sprites:
			frames.get_or_add(sprite.name, []).append(sprite.get_node("Sprite").frame)
	return frames


func paint(cells: Array, at: Vector2) -> void:
	var layer := TileMapLayer.new()
	layer.tile_set = load("res://tiles.tres")
	layer.position = at
	for y in cells.size():
		for x in cells[y].size():
			if cells[y][x] > 0:
				layer.set_cell(Vector2i(x, y), 0, Vector2i(int(cells[y][x]) - 1, 0))
	stage.add_child(layer)


# To the right wall, back to the left one, and a jump through the platform above.
func walk(plan: Dictionary) -> Array:
	var walkers: Array[CharacterBody2D] = []
	var trails := []
	for level: String in plan.levels:
		var corner := Vector2(0, 400 * walkers.size())
		if level.ends_with(".tres"):
			paint(plan.cells, corner)
		else:
			place(level, corner)
		walkers.append(place("res://hero.tscn", corner + Vector2(plan.start[0], plan.start[1]), plan.script))
		trails.append({"stops": [], "highest": INF})
	for action in ["ui_right", "ui_left", ""]:
		if action:
			Input.action_press(action)
		for tick in 180:
			await physics_frame
			for i in walkers.size():
				if action:
					trails[i].highest = minf(trails[i].highest, walkers[i].position.y - 400 * i)
				elif tick == 0:
					walkers[i].velocity.y = -plan.jump
		if action:
			Input.action_release(action)
		for i in walkers.size():
			var hurt: Vector2 = walkers[i].get_node("hurt").global_position
			trails[i].stops.append([hurt.x, hurt.y - 400 * i, walkers[i].is_on_floor(), walkers[i].global_transform.x.x])
	return trails


func drop(file: String) -> Dictionary:
	var sprites := place(file).get_children()
	var report := {}
	for sprite in sprites:
		if sprite is RigidBody2D:
			report[sprite.name] = {"mass": sprite.mass, "rises": 0.0}
			var velocity: Array = sprite.get_meta("properties", {}).get("velocity", [0, 0])
			sprite.linear_velocity = Vector2(velocity[0], velocity[1])
	for tick in 180:
		await physics_frame
		for sprite in sprites:
			if sprite is RigidBody2D:
				var own: Dictionary = report[sprite.name]
				own.rises = maxf(own.rises, -sprite.linear_velocity.y)
				own.y = sprite.position.y
				own.speed = sprite.linear_velocity.x
				own.friction = PhysicsServer2D.body_get_param(sprite.get_rid(), PhysicsServer2D.BODY_PARAM_FRICTION)
				var center := PhysicsServer2D.body_get_direct_state(sprite.get_rid()).center_of_mass_local
				own.center = [center.x, center.y]
	return report


func text(file: String) -> Array:
	var sprites := []
	for sprite in place(file).get_children():
		var player: AnimationPlayer = sprite.get_node("AnimationPlayer")
		var names := Array(player.get_animation_list())
		var switched := []
		for animation: String in names:
			player.play(animation)
			await wait(2)
			switched.append(not sprite.find_children("*", "CollisionShape2D")[0].disabled)
		sprites.append({
			"name": sprite.get_meta("graze_name", sprite.name),
			"properties": sprite.get_meta("properties"),
			"animations": names,
			"switched": switched,
			"filter": sprite.get_node("Sprite").texture_filter,
		})
	return sprites
