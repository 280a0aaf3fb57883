import type { NodePath, PluginObj } from '@babel/core';
import * as t from '@babel/types';

type Call = NodePath<t.CallExpression>;

const LIFTED = '$$';

const calleeOf = (call: Call): NodePath<t.Function> => call.get('callee') as NodePath<t.Function>;

/** The calls of function expressions that stand directly in this function. */
function immediateCalls(owner: NodePath<t.Function | t.Program>): Call[] {
  const calls: Call[] = [];
  owner.traverse({
    Function: (inner) => inner.skip(),
    CallExpression: (call) => void (t.isFunction(call.node.callee) && calls.push(call)),
  });
  return calls;
}

/** The outer names that the callee uses, if it makes closures and could as well be given those names as arguments. */
function namesToPass(call: Call): string[] | undefined {
  const callee = calleeOf(call);
  const names = new Set<string>();
  let [makesClosures, isTied] = [false, false];
  callee.traverse({
    Function: () => void (makesClosures = true),
    ThisExpression: () => void (isTied = true),
    Identifier(use) {
      const name = use.node.name;
      const binding = use.scope.getBinding(name);
      if (name === 'arguments') isTied = true;
      if (!binding || !callee.scope.parent.getBinding(name) || binding !== callee.scope.parent.getBinding(name))
        return;
      if (!t.isReferenced(use.node, use.parent) && !(use as NodePath).isBindingIdentifier()) return;
      const isSet = binding.kind !== 'var' || binding.path.node.end! <= call.node.start!;
      isTied ||= !binding.constant || !isSet;
      names.add(name);
    },
  });
  return makesClosures && !isTied ? [...names] : undefined;
}

/**
 * Each of Espruino's closures keeps a list of all the scopes round it, unless there is only one. So a function that
 * runs once, at boot, moves out of the bundle's wrapper, and takes the outer names that it needs as arguments. That saves
 * about three variable blocks for each closure that it makes. The moved functions are freed after the boot.
 */
export function liftFactories(): PluginObj {
  return {
    name: 'lift-factories',
    visitor: {
      Program(program) {
        const [wrapper] = immediateCalls(program);
        const plans: [Call, string[], boolean][] = [];

        /** Plans the innermost first, and returns whether anything within needs the list of lifted functions. */
        function plan(owner: NodePath<t.Function>): boolean {
          const count = plans.length;
          for (const call of immediateCalls(owner)) {
            const names = namesToPass(call);
            const needsList = plan(calleeOf(call));
            if (names) plans.push([call, names, needsList]);
          }
          return plans.length > count;
        }

        if (!wrapper || !plan(calleeOf(wrapper))) return;
        const lifted = plans.map(([{ node }, names, needsList], index) => {
          const factory = node.callee as t.FunctionExpression;
          const passed = (): t.Identifier[] =>
            [...(needsList ? [LIFTED] : []), ...names].map((name) => t.identifier(name));
          factory.params.unshift(...passed());
          node.arguments.unshift(...passed());
          node.callee = t.memberExpression(t.identifier(LIFTED), t.numericLiteral(index), true);
          return factory;
        });
        const { params, body } = calleeOf(wrapper).node as t.FunctionExpression;
        const splice = t.memberExpression(t.identifier(LIFTED), t.identifier('splice'));
        params.unshift(t.identifier(LIFTED));
        wrapper.node.arguments.unshift(t.arrayExpression(lifted));
        body.body.push(t.expressionStatement(t.callExpression(splice, [t.numericLiteral(0)])));
      },
    },
  };
}
