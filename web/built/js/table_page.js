import"./chunk-XIW5BBPG.js";
