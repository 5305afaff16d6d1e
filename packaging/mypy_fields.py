"""A mypy plugin that checks keyword arguments which name the fields of a model or a struct.

It covers any method with `**changes: FieldOf[Model]`, such as `Value.but`, and msgspec's `replace`.
"""

from collections.abc import Callable

from mypy.expandtype import expand_type_by_instance
from mypy.maptype import map_instance_to_supertype
from mypy.nodes import ARG_NAMED_OPT, ARG_STAR2, CallExpr, TypeInfo, Var
from mypy.plugin import FunctionSigContext, MethodSigContext, Plugin
from mypy.typeops import make_simplified_union
from mypy.types import (
    AnyType,
    CallableType,
    FunctionLike,
    Instance,
    Type,
    TypeOfAny,
    TypeVarType,
    UnionType,
    get_proper_type,
)

Context = FunctionSigContext | MethodSigContext


class FieldsPlugin(Plugin):
    def get_method_signature_hook(
        self, fullname: str
    ) -> Callable[[MethodSigContext], FunctionLike]:
        return _with_model_fields

    def get_function_signature_hook(
        self, fullname: str
    ) -> Callable[[FunctionSigContext], FunctionLike] | None:
        return _with_struct_fields if fullname == "msgspec.structs.replace" else None


def _with_model_fields(context: MethodSigContext) -> CallableType:
    changes = context.default_signature.kw_arg()
    marker = get_proper_type(changes.typ) if changes else None
    if isinstance(marker, Instance) and marker.type.name == "FieldOf":
        return _taking_fields_of(marker.args[0], context, validated=True)
    return context.default_signature


def _with_struct_fields(context: FunctionSigContext) -> CallableType:
    struct = context.api.get_expression_type(context.args[0][0])
    return _taking_fields_of(struct, context, validated=False)


def _taking_fields_of(model: Type, context: Context, validated: bool) -> CallableType:
    """The signature, with one keyword for each field in place of its `**changes`."""
    signature, instance = context.default_signature, get_proper_type(model)
    if isinstance(instance, TypeVarType):
        instance = get_proper_type(instance.upper_bound)
    if not isinstance(instance, Instance):
        return signature
    fields = {}
    for base in reversed(instance.type.mro):
        for name, kind in _own_fields(base).items():
            own = expand_type_by_instance(kind, map_instance_to_supertype(instance, base))
            fields[name] = _as_input(own, context) if validated else own
    if isinstance(call := context.context, CallExpr) and ARG_STAR2 in call.arg_kinds:
        # The names in a mapping that is unpacked are known, and checked, only when it runs.
        for unknown in {*filter(None, call.arg_names)} - fields.keys():
            context.api.fail(f'"{instance.type.name}" has no field "{unknown}"', call)
        return signature
    return signature.copy_modified(
        arg_types=[*signature.arg_types[:-1], *fields.values()],
        arg_kinds=[*signature.arg_kinds[:-1], *[ARG_NAMED_OPT] * len(fields)],
        arg_names=[*signature.arg_names[:-1], *fields],
    )


def _own_fields(base: TypeInfo) -> dict[str, Type]:
    variables = (each.node for each in base.names.values() if isinstance(each.node, Var))
    return {
        each.name: each.type or AnyType(TypeOfAny.special_form)
        for each in variables
        if not (each.is_classvar or each.is_inferred or each.name.startswith("_"))
    }


def _as_input(field: Type, context: Context) -> Type:
    """Validation makes a tuple of any sequence."""
    kind = get_proper_type(field)
    if isinstance(kind, UnionType):
        return make_simplified_union([_as_input(each, context) for each in kind.items])
    if isinstance(kind, Instance) and kind.type.fullname == "builtins.tuple":
        return context.api.named_generic_type("typing.Sequence", [kind.args[0]])
    return kind


def plugin(version: str) -> type[Plugin]:
    return FieldsPlugin
