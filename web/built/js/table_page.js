import"./chunk-VICFW7HM.js";
