// What Phaser's own sources get for the whole of `Phaser.Math`. They ask for it only to share one generator.
module.exports = {
  RandomDataGenerator: require('phaser-source/math/random-data-generator/RandomDataGenerator.js'),
};
