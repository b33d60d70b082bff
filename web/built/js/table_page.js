import"./chunk-TJ3ZMN23.js";
