import { expect, test } from 'vitest';
import { countWithCallgrind, missingTool } from '../../../bench/model/callgrind.ts';
import { modelOf } from '../../../bench/model/workload.ts';
import { PRICES } from '../../../sim/cpu/prices.ts';
import { pretokenise } from '../../../tools/build/pretokenise.ts';

const code =
  `var run=(function(){function sieve(n){var marks=new Uint8Array(n),found=[];for(var i=2;i<n;i++)if(!marks[i]){
found.push({prime:i,root:Math.floor(Math.sqrt(i))});for(var j=2*i;j<n;j+=i)marks[j]=1}return found}
function sum(n){function add(a,b){return a+(b.root>3?b.prime:0)}return sieve(n).reduce(add,0)}
return function(){for(var k=0;k<5;k++)sum(60)}})()`.replaceAll('\n', '');
const missing = missingTool();

test("the model is within a quarter of callgrind's count, and of the garbage, on code that it was not fitted on", ({
  skip,
}) => {
  skip(!!missing, `it needs ${missing}`);
  const workloads = [code, pretokenise(code).image].map((image) => ({
    name: 'sieve',
    scripts: [{ code, image }, { code: 'run()' }],
  }));
  countWithCallgrind(workloads).forEach((counted, i) => {
    const modelled = modelOf(workloads[i])(PRICES);
    expect(Math.abs(modelled.instructions / counted.instructions - 1)).toBeLessThan(0.25);
    expect(Math.abs(modelled.garbageBlocks / counted.garbageBlocks - 1)).toBeLessThan(0.25);
  });
});
