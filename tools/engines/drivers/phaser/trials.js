// Plays the manual's game, then uses its scene and functions for what trials.py asks about, and posts the answers.
"use strict";

const STEP = 1000 / 60;
const printed = [];
const post = (report) => fetch("report", { method: "POST", body: JSON.stringify(report) });
const load = async (name) => (await fetch(`${name}.json`)).json();

console.log = (line) => String(line).includes("Phaser v") || printed.push(line);
window.onerror = (message, file, line) => post({ error: `${file}:${line}: ${message}` });

/** Blank pictures stand in for the art of plain shapes. */
function addTextures(scene, shapes) {
  for (const { name, width, height, frames } of shapes.generator_info.assets) {
    if (scene.textures.exists(name)) scene.textures.remove(name);
    const texture = scene.textures.addCanvas(name, Object.assign(document.createElement("canvas"), { width, height }));
    for (const { filename } of frames) texture.add(filename, 0, 0, 0, width, height);
  }
}

function addSprites(scene, shapes) {
  scene.children.getChildren().slice().forEach((child) => child.body && child.destroy());
  scene.matter.world.step(STEP);
  addTextures(scene, shapes);
  return shapes.generator_info.sprites.map((row) => {
    const sprite = scene.matter.add.sprite(row.x, row.y, row.asset, row.frame).setName(row.name);
    return wear(sprite.setScale(row.scaleX, row.scaleY).setAngle(row.angle), shapes[row.body]);
  });
}

function contacts(scene, shapes) {
  const sprites = addSprites(scene, shapes);
  scene.matter.world.step(STEP);
  const met = new Set(scene.matter.world.engine.pairs.list.flatMap((pair) => [pair.bodyA.parent, pair.bodyB.parent]));
  return sprites.filter((_, i) => i % 2 === 0).map((sprite) => met.has(sprite.body));
}

/** How far the middle of the body's first part is from where the file has it on the picture. */
function offsetOf(sprite, shape) {
  const { circle, vertices } = shape.fixtures[0];
  const wanted = circle ?? sprite.scene.matter.vertices.centre(vertices[0]);
  const { x, y } = sprite.body.parts[1].position;
  const found = sprite.getLocalPoint(x, y);
  return Math.hypot(found.x - wanted.x, found.y - wanted.y);
}

/** Of each body as Phaser alone attaches it, and of each posed sprite. */
function offsets(scene, shapes) {
  const { assets, sprites } = shapes.generator_info;
  const posed = addSprites(scene, shapes).map((sprite, i) => offsetOf(sprite, shapes[sprites[i].body]));
  const plain = assets.flatMap(({ name, frames }) => frames.map(({ filename, body }) =>
    offsetOf(scene.matter.add.sprite(300, 200, name, filename, { shape: shapes[body] }), shapes[body])));
  return [...posed, ...plain];
}

function drops(scene, shapes) {
  const sprites = addSprites(scene, shapes);
  const report = {};
  sprites.forEach((sprite, i) => {
    const [x, y] = shapes.generator_info.sprites[i].properties?.velocity ?? [0, 0];
    report[sprite.name] = { mass: sprite.setVelocity(x / 60, y / 60).body.mass, path: [] };
  });
  scene.matter.world.setGravity(0, 1);
  for (let step = 0; step < 90; step++) {
    scene.matter.world.step(STEP);
    for (const { name, x, y } of sprites) report[name].path.push([x, y]);
  }
  return report;
}

function timing(scene, shapes) {
  addTextures(scene, shapes);
  scene.anims.fromJSON(shapes.generator_info);
  return shapes.generator_info.sprites.map((row) => {
    const sprite = scene.add.sprite(0, 0, row.asset).play(row.animation);
    sprite.anims.update(0, 1e-6); // So that rounding decides nothing where a frame ends exactly on a tick.
    return Array.from({ length: 200 }, () => {
      sprite.anims.update(0, STEP);
      return Number(sprite.frame.name);
    });
  });
}

function text(scene, shapes) {
  const { anims, sprites } = shapes.generator_info;
  const report = sprites.map((row) => {
    const body = scene.matter.add.fromPhysicsEditor(0, 0, shapes[row.body]);
    const [part, point] = [body.parts[1], body.points[0]];
    const animation = anims.find(({ key }) => key === row.animation).key.slice(row.asset.length + 1);
    const place = new Phaser.Math.Vector2(point).subtract(body.pivot).multiply({ x: row.scaleX, y: row.scaleY });
    place.rotate(Phaser.Math.DegToRad(row.angle)).add(row);
    const data = typeof part.properties === "string" ? JSON.parse(part.properties) : part.properties;
    return {
      names: [row.name, body.label, animation, part.label, part.layer, point.name],
      data: [row.properties, data, point.properties],
      point: [place.x, place.y],
    };
  });
  if (Object.keys(Object.prototype).length > 0) throw new Error("the export's data has changed every object");
  return report;
}

async function trials() {
  while (!game.scene.scenes[0]?.sys.isActive()) await new Promise((resolve) => setTimeout(resolve, 20));
  const scene = game.scene.scenes[0];
  game.loop.stop();
  for (let tick = 1; tick <= 120; tick++) game.headlessStep(game.loop.lastTime + tick * STEP, STEP);

  const fighters = scene.cache.json.get("shapes");
  const report = { version: Phaser.VERSION, printed: printed.splice(0) };
  const pairs = await load("pairs");
  scene.matter.world.removeAllListeners("collisionstart");
  report.offsets = [offsetOf(oneLine.call(scene, fighters), fighters.fighter_0), ...offsets(scene, pairs)];
  report.pairs = contacts(scene, pairs);
  report.polygons = contacts(scene, await load("polygons"));
  report.layers = contacts(scene, await load("layers"));
  scene.matter.world.on("collisionstart", sift);
  report.drops = drops(scene, await load("drops"));
  addLevel.call(scene, await load("level"));
  report.level = drops(scene, await load("runners"));
  report.timing = timing(scene, await load("timing"));
  report.text = text(scene, await load("text"));
  return report;
}

window.onload = () => trials().then(post, (error) => post({ error: error.stack }));
